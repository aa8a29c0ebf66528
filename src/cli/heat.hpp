#pragma once

#include "cli/commands.hpp"

namespace leeway {

/// The sources that --heat and --simulated name. Throws InputError.
Json load_heat_map(const Options& options, const Json& setup);

/// What `draw` takes for the setup's heat map, or null if it has none.
Json warmth_in(const Json& setup);

double similarity_to(const Json& setup, const Json& inputs);

/// "Simulated climber (20 plays) and class (31 plays)"
std::string sources_in_words(const Json& heat_map);

/// `leeway heat`: a route at each of several weights, and how like the plays it is.
Report weigh_heat(const Options& options, const Json& setup);

}  // namespace leeway
