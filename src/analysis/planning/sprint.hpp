#pragma once

// A greedy run at a finish line that never turns back or waits. Most levels yield to it in a few
// hundred nodes, sooner than a cost-to-go table could be filled. Failing proves nothing.

#include <memory>

#include "analysis/planning/search_settings.hpp"
#include "games/route_search.hpp"

namespace leeway {

/// Null unless the settings ask for a sprint, and the game is a platformer with a finish line.
std::unique_ptr<RouteSearch> start_sprint(const AnyGame& game, const SearchSettings& settings,
                                          SearchLimits limits);

}  // namespace leeway
