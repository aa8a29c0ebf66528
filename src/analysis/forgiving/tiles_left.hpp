#pragma once

#include "analysis/planning/cost_to_go.hpp"
#include "games/game.hpp"

namespace leeway {

/// Of the way to the goal, by the table.
template <SideOnGame G>
double tiles_left(const G& game, const CostToGo& table, const typename G::State& state) {
  if (state.outcome == Outcome::Goal) return 0;
  return table.tiles_from(game.gait(state));
}

}  // namespace leeway
