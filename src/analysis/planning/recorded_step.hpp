#pragma once

#include "analysis/planning/recording.hpp"
#include "games/game.hpp"

namespace leeway {

/// What any search records of a step: where it goes, and with which buttons.
template <Game G>
RecordedNode record_step(const G& game, typename G::State from, const auto& step) {
  hold(game, from, step.action.held);
  for (int frame = 0; frame < step.frames / 2; ++frame) game.advance(from);
  const Point middle = position_in_tiles(game, from);
  const Point end = position_in_tiles(game, step.state.game);
  return {.x = static_cast<float>(end.x),
          .y = static_cast<float>(end.y),
          .mid_x = static_cast<float>(middle.x),
          .mid_y = static_cast<float>(middle.y),
          .held = step.action.held};
}

}  // namespace leeway
