#include "view/shown_route.hpp"

#include <utility>

namespace leeway {
namespace {

/// Enough to show the spread and most ways to die; more would only thicken the bundle.
constexpr std::size_t most_trails = 100;

void convert_to_tiles(Trail& trail, double tile_px) {
  for (Point& point : trail.positions) point = {point.x / tile_px, point.y / tile_px};
}

}  // namespace

ShownRoute::ShownRoute(const AnyGame& game, const Replay& replay, const GhostChoice& choice)
    : PlayedRoute(play_route(game, replay, GhostKind::None, {}, 0)),
      run(game),
      sample(game, route, choice.kind, choice.noise,
             choice.has_every_run ? noisy_run_count : most_trails),
      tile_px(game.profile().tile_px),
      wrap_width(course_of(game).level->wrap_width()) {
  run.play(route.inputs, route.ending.frames);
  convert_to_tiles(trail, tile_px);
  line.add(cut_at_leaps(trail.positions, wrap_width));
}

void ShownRoute::retime(double timing_error) {
  if (sample.is_noisy()) next_timing_error_ = timing_error;
}

bool ShownRoute::lacks_ghosts() const {
  return ghosts.size() < sample.size() || !next_ghosts_.empty() || next_timing_error_;
}

void ShownRoute::play_next_ghost() {
  if (ghosts.size() < sample.size()) {
    add_ghost(ghosts, ghost_lines);
    return;
  }
  if (next_ghosts_.empty() && next_timing_error_) {
    sample.set_timing_error(*next_timing_error_);
    next_timing_error_.reset();
  }
  add_ghost(next_ghosts_, next_ghost_lines_);
  if (next_ghosts_.size() < sample.size()) return;
  ghosts = std::exchange(next_ghosts_, {});
  ghost_lines = std::exchange(next_ghost_lines_, {});
}

void ShownRoute::add_ghost(std::vector<Trail>& trails, LineSet& lines) const {
  const std::size_t number = trails.size();
  Trail& ghost = trails.emplace_back(sample.play(number));
  convert_to_tiles(ghost, tile_px);
  const std::size_t ghosts_per_trail = (sample.size() + most_trails - 1) / most_trails;
  if (number % ghosts_per_trail != 0) return;
  // The rare ghost that dies must show beside the many that do not.
  lines.add(cut_at_leaps(ghost.positions, wrap_width), ghost.outcome == Outcome::Dead ? 1 : 0.41F);
}

}  // namespace leeway
