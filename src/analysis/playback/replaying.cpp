#include "analysis/playback/replaying.hpp"

#include <variant>

namespace leeway {

Route make_route(const AnyGame& game, const Replay& replay) {
  return std::visit([&](const auto& typed) { return make_route(typed, replay); }, game);
}

Tally take_tally(const AnyGame& game, const Replay& replay, int frame_limit) {
  return std::visit([&](const auto& typed) { return take_tally(typed, replay, frame_limit); },
                    game);
}

bool overflows(const AnyGame& game, const Replay& replay, int frame_limit) {
  return std::visit([&](const auto& typed) { return overflows(typed, replay, frame_limit); }, game);
}

std::vector<Point> path_of(const AnyGame& game, const Replay& replay, int frame_limit) {
  std::vector<Point> path;
  const auto follow = [&](const auto& typed) {
    for (const auto& state : trace(typed, replay, frame_limit)) {
      path.push_back(position_in_tiles(typed, state));
    }
  };
  std::visit(follow, game);
  return path;
}

}  // namespace leeway
