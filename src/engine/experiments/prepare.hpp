#pragma once

#include "labs/experiments/experiment_file.hpp"
#include "labs/experiments/pairs.hpp"

namespace leeway {

/// An entry of an experiment's levels that starts with this names a bundled level.
inline constexpr std::string_view bundled_prefix = "leeway:";

inline constexpr int max_experiment_levels = 20'000;

/// Throws InputError past that limit.
void check_level_count(std::size_t levels);

/// Each entry is a level already or names a bundled one. No entries stand for Leeway's levels
/// without enemies or movers. Throws InputError.
std::vector<LevelText> experiment_levels(std::span<const LevelEntry> entries);

/// Throws InputError, naming the level.
ExperimentLevel read_experiment_level(const Experiment& experiment, const LevelText& level);

std::vector<std::string> names_of(std::span<const LevelText> levels);

struct ExperimentRequest {
  Experiment experiment;
};

struct PreparedSearch {
  SearchChoice search;
  std::int64_t budget = 0;
};

struct PreparedExperiment {
  /// Without its levels.
  Experiment experiment;
  std::vector<LevelText> levels;
  std::vector<PreparedSearch> searches;
  std::string fingerprint;
};

/// Finds and checks an experiment's levels.
PreparedExperiment prepare_experiment(const ExperimentRequest& request);

}  // namespace leeway
