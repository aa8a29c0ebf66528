#pragma once

// The parameters that belong to a whole run, rather than to one search.

#include <array>

#include "core/base/parameter.hpp"
#include "core/search/limits.hpp"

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
    .help = "Picks the random draws of noisy runs, MCTS and RRT.",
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

using TimingError = Setting<timing_error_parameter>;
using Seed = Setting<seed_parameter, std::uint64_t>;
using Budget = Setting<budget_parameter, std::int64_t>;

inline constexpr std::array run_parameters{timing_error_parameter, seed_parameter,
                                           budget_parameter};

}  // namespace leeway
