#pragma once

// The exact search behind `fastest` under the reference physics. It is A* with the game's own lower
// bound, cut down to what whole frames for costs allow:
//
// - The open list is a stack for each value of f.
// - It holds moves rather than states, each under a bound on its f that is known without
//   simulating it. Most moves that lose time are so never simulated.
// - The bound is consistent, so the first way to a state is the quickest, and a node is never
//   replaced.

#include <memory>

#include "analysis/planning/route_search.hpp"
#include "games/platformer.hpp"

namespace leeway {

/// Whether this search finds as quick a route as the settings ask for.
bool suits_quickest_search(const SearchSettings& settings);

std::unique_ptr<RouteSearch> start_quickest_search(const Platformer& game, int step_frames,
                                                   SearchLimits limits);

}  // namespace leeway
