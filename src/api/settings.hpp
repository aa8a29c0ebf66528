#pragma once

// The parameters that belong to a whole run or to the page, rather than to one search.

#include <array>

#include "base/parameter.hpp"
#include "playback/ghosts.hpp"
#include "search/limits.hpp"

namespace leeway {

inline constexpr Parameter timing_error_parameter{
    .key = "timing_error",
    .label = "Timing error",
    .max = 1000,
    .default_value = 33,
    .unit = "ms",
    .help = "The standard deviation of each input's timing in noisy runs.",
};

inline constexpr Parameter seed_parameter{
    .key = "seed",
    .label = "Seed",
    .kind = Parameter::Kind::Integer,
    .max = 0x1p53 - 1,  // The largest whole number that JavaScript holds exactly.
    .help = "Picks the random draws of noisy runs.",
};

inline constexpr Parameter budget_parameter{
    .key = "budget",
    .label = "Search budget",
    .kind = Parameter::Kind::Integer,
    .min = 1,
    .max = 1e15,
    .default_value = SearchLimits{}.budget,
    .unit = "frames",
    .help = "The frames that a search may simulate before it gives up.",
};

inline constexpr std::array run_parameters{timing_error_parameter, seed_parameter,
                                           budget_parameter};

/// For `simulate`, which has no fixed default: it runs until ten seconds after the last input.
inline constexpr Parameter frames_parameter{
    .key = "frames",
    .label = "Frames",
    .kind = Parameter::Kind::Integer,
    .max = 1e9,
    .unit = "frames",
    .help = "Stops the run after this many frames.",
};

inline constexpr Parameter ghosts_parameter{
    .key = "ghosts",
    .label = "Ghosts",
    .kind = Parameter::Kind::Choice,
    .choices = ghost_kind_names,
    .help =
        "Noisy ghosts mistime every input a little. Shifted ghosts slip once, by up to 20 "
        "frames, and stay that much early or late.",
};

constexpr Parameter flag_parameter(std::string_view key, std::string_view label, bool is_on,
                                   std::string_view help) {
  return {.key = key,
          .label = label,
          .kind = Parameter::Kind::Flag,
          .default_value = is_on ? 1.0 : 0.0,
          .help = help};
}

inline constexpr std::array explore_parameters{
    ghosts_parameter,
    flag_parameter("bodies", "Moving", true, "Shows the ghosts as they run."),
    flag_parameter("trails", "Trails", true, "Shows the path of every ghost."),
    flag_parameter("deaths", "Deaths", true, "Marks where ghosts died."),
    flag_parameter("inspector", "Inspector", false, "Shows the exact state at this frame."),
    Parameter{.key = "speed",
              .label = "Speed",
              .min = 0.05,
              .max = 8,
              .default_value = 1,
              .unit = "×",
              .help = "How fast the routes play."},
};

}  // namespace leeway
