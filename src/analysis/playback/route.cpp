#include "analysis/playback/route.hpp"

namespace leeway {

Route make_route(const AnyGame& game, const Replay& replay) {
  Route route{.inputs = without_idle_inputs(replay)};
  route.ending = simulate(game, route.inputs, default_frame_limit(game.profile(), route.inputs));
  std::erase_if(route.inputs,
                [&](const Input& input) { return input.frame >= route.ending.frames; });
  return route;
}

std::vector<Point> path_of(const AnyGame& game, const Replay& replay, int frame_limit) {
  std::vector<Point> path;
  for_each_frame(game, replay, frame_limit, [&](const AnyState& state, int /*frame*/) {
    path.push_back(position_in_tiles(game, state));
  });
  return path;
}

}  // namespace leeway
