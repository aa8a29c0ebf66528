#pragma once

#include <string>

#include "analysis/planning/recording.hpp"
#include "engine/setup.hpp"

namespace leeway {

/// Writes each field of the nodes and of the steps as one array, for JavaScript's typed arrays.
/// Returns {"nodes", "steps"}: their counts, and "offsets": the byte at which each array begins.
Json write_columns(const Recording& recording, const Setup& setup, std::string& bytes);

}  // namespace leeway
