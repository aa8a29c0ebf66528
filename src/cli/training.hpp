#pragma once

// Training a model from some plays, for `train` and `study`.

#include <string>

#include "cli/options.hpp"
#include "core/json/json.hpp"

namespace leeway {

/// Gives the model as its file has it, and runs the methods on up to two threads. Throws InputError
/// if the plays are too few.
Json train_on(const Json& plays, const std::string& name, bool is_simulated,
              const Options& options);

/// A simulated player's plays of levels of the runner's. Each batch has other levels.
Json simulated_plays(const std::string& style, const Options& options, int batch = 0);

/// Trains on the first batch.
Json train_on_simulated(const std::string& style, const Options& options);

}  // namespace leeway
