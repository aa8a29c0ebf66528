#pragma once

#include "games/playthrough.hpp"

namespace leeway {

/// A replay as it really plays: only the inputs that do something before the run ends.
struct Route {
  Replay inputs;
  Ending ending;
};

template <Game G>
Route make_route(const G& game, const Replay& replay) {
  Route route{.inputs = without_idle_inputs(replay)};
  route.ending = simulate(game, route.inputs, default_frame_limit(game.profile(), route.inputs));
  std::erase_if(route.inputs,
                [&](const Input& input) { return input.frame >= route.ending.frames; });
  return route;
}

}  // namespace leeway
