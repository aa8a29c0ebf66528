#pragma once

// An experiment together with its levels, read and checked.

#include <span>
#include <string>
#include <vector>

#include "labs/experiments/pairs.hpp"
#include "labs/experiments/trial.hpp"

namespace leeway {

/// An entry of an experiment's "levels" that starts with this names a bundled level.
inline constexpr std::string_view bundled_prefix = "leeway:";
inline constexpr int max_experiment_levels = 20'000;

/// The files of the built-in experiments, by name.
Json built_in_experiments();

/// A scene's level for each entry, which is one already or names a bundled level. No entries stand
/// for Leeway's levels without enemies or movers. Throws InputError.
Json experiment_levels(const Json& entries);

/// Throws InputError, naming the level.
Arena arena_of(const Experiment& experiment, const Json& level);

std::vector<std::string> names_of(const Json& levels);

/// Equal for two experiments whose iterations of the same number give the same results.
std::string fingerprint_of(const Experiment& experiment, const Json& levels);

/// Reads a trial a line, and puts them in order. Throws InputError unless they suit the experiment.
std::vector<Trial> read_trials(std::string_view lines, const Experiment& experiment,
                               std::size_t levels);

}  // namespace leeway
