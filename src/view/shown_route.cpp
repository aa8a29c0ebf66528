#include "view/shown_route.hpp"

#include <algorithm>
#include <cmath>

namespace leeway {
namespace {

/// Enough to show the spread and most ways to die; more would only thicken the bundle.
constexpr std::size_t most_ghosts = 100;

void convert_to_tiles(Trail& trail, const Profile& profile) {
  for (Point& point : trail.positions)
    point = {point.x / profile.tile_px, point.y / profile.tile_px};
}

}  // namespace

ShownRoute::ShownRoute(const AnyGame& game, const Replay& replay, GhostKind ghost_kind, Noise noise)
    : PlayedRoute(play_route(game, replay, ghost_kind, noise, most_ghosts)) {
  const auto keep_states = [&](const auto& rules) {
    describe = [rules, states = trace(rules, route.inputs, route.ending.frames)](int frame) {
      return rules.describe(states[frame]);
    };
    return rules.profile();
  };
  const Profile profile = std::visit(keep_states, game);
  half_body = {0.5 * profile.body_width / one_tile, 0.5 * profile.body_height / one_tile};
  convert_to_tiles(trail, profile);
  line = LineSet({trail.positions});

  std::vector<std::span<const Point>> living;
  std::vector<std::span<const Point>> dead;
  for (Trail& ghost : ghosts) {
    convert_to_tiles(ghost, profile);
    (ghost.outcome == Outcome::Dead ? dead : living).emplace_back(ghost.positions);
  }
  living_ghost_lines = LineSet(living);
  dead_ghost_lines = LineSet(dead);
}

Point position_at(const Trail& trail, double frame) {
  const auto before = static_cast<std::size_t>(std::max(frame, 0.0));
  if (before + 1 >= trail.positions.size()) return trail.positions.back();
  const Point from = trail.positions[before];
  const Point to = trail.positions[before + 1];
  const double share = frame - static_cast<double>(before);
  return {std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)};
}

}  // namespace leeway
