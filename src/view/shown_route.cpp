#include "view/shown_route.hpp"

namespace leeway {
namespace {

/// Enough to show the spread and most ways to die; more would only thicken the bundle.
constexpr std::size_t most_ghosts = 100;

void convert_to_tiles(Trail& trail, double tile_px) {
  for (Point& point : trail.positions) point = {point.x / tile_px, point.y / tile_px};
}

}  // namespace

ShownRoute::ShownRoute(const AnyGame& game, const Replay& replay, GhostKind ghost_kind, Noise noise)
    : PlayedRoute(play_route(game, replay, ghost_kind, noise, most_ghosts)), run(game) {
  const int tile_px = std::visit([](const auto& rules) { return rules.profile().tile_px; }, game);
  const int wrap_width =
      std::visit([](const auto& rules) { return rules.course().level->wrap_width(); }, game);
  run.play(route.inputs, route.ending.frames);

  convert_to_tiles(trail, tile_px);
  line = LineSet(cut_at_join(trail.positions, wrap_width));
  std::vector<std::span<const Point>> living;
  std::vector<std::span<const Point>> dead;
  for (Trail& ghost : ghosts) {
    convert_to_tiles(ghost, tile_px);
    (ghost.outcome == Outcome::Dead ? dead : living)
        .append_range(cut_at_join(ghost.positions, wrap_width));
  }
  living_ghost_lines = LineSet(living);
  dead_ghost_lines = LineSet(dead);
}

}  // namespace leeway
