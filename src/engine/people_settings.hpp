#pragma once

// The parameters of simulated plays, the coin hunt, the runner and imitation.

#include <array>

#include "core/base/parameter.hpp"
#include "labs/hunt/hunter.hpp"
#include "labs/imitation/method.hpp"

namespace leeway {

constexpr Parameter amount_parameter(std::string_view key, std::string_view label, double usual,
                                     double max, std::string_view help) {
  return {.key = key,
          .label = label,
          .kind = Parameter::Kind::Integer,
          .min = 1,
          .max = max,
          .default_value = usual,
          .help = help};
}

inline constexpr Parameter plays_parameter =
    amount_parameter("plays", "Plays", 20, 1000, "How often each simulated player plays.");

inline constexpr Parameter hunts_parameter =
    amount_parameter("runs", "Hunts", 30, 1000, "How many hunts each agent plays.");

inline constexpr Parameter hunter_parameter{
    .key = "hunter",
    .label = "Hunter",
    .kind = Parameter::Kind::Choice,
    .choices = hunter_names,
    .help =
        "The agent to watch in a coin hunt: the roamer, the same with no plain graph for the "
        "dash to a coin, or a random walker.",
};

inline constexpr Parameter hunt_weight_parameter{
    .key = "heat_weight",
    .label = "Heat weight",
    .max = 95,
    .default_value = 80,
    .unit = "%",
    .help = "How closely the roamer keeps to the heat map.",
};

inline constexpr Parameter abstract_runs_parameter =
    amount_parameter("runs", "Runs", 5000, 1e6, "How many runs each agent makes.");

inline constexpr Parameter simulated_runs_parameter =
    amount_parameter("runs", "Runs", 20, 1000, "How many runs a simulated player makes.");

inline constexpr Parameter held_difficulty_parameter{
    .key = "difficulty",
    .label = "Difficulty",
    .max = 1,
    .help = "Where the test holds the difficulty, from 0 to 1.",
};

inline constexpr Parameter blocks_parameter =
    amount_parameter("blocks", "Blocks", 20, 300, "The blocks between the first and the last.");

inline constexpr Parameter level_difficulty_parameter{
    .key = "difficulty",
    .label = "Difficulty",
    .max = 1,
    .default_value = 0.4,
    .help = "From 0 to 1. It lengthens jumps, narrows blocks and adds enemies.",
};

inline constexpr Parameter demonstrations_parameter = amount_parameter(
    "plays", "Plays", 32, 60, "How many levels a simulated player plays. A quarter are held out.");

inline constexpr Parameter effort_parameter{
    .key = "effort",
    .label = "Effort",
    .min = 0.01,
    .max = 100,
    .default_value = 1,
    .unit = "times",
    .help = "Multiplies how long each method trains.",
};

inline constexpr Parameter method_parameter{
    .key = "method",
    .label = "Method",
    .kind = Parameter::Kind::Choice,
    .choices = method_names,
    .help = "Which of a model's imitators plays.",
};

inline constexpr std::array generator_parameters{blocks_parameter, level_difficulty_parameter};

}  // namespace leeway
