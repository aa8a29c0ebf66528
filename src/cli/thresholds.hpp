#pragma once

// What a game's own checks may demand of its levels.

#include <optional>

#include "cli/options.hpp"
#include "core/json/json.hpp"

namespace leeway {

struct Thresholds {
  std::optional<double> clear_probability;
  std::optional<double> window_ms;
};

/// Throws InputError.
Thresholds read_thresholds(const Options& options);

/// Adds "missed" to the result of a rate request, with a sentence for each threshold that it
/// misses, and "tightest_window" if that is asked about.
void apply_thresholds(const Thresholds& thresholds, const Json& request, Json& result);

}  // namespace leeway
