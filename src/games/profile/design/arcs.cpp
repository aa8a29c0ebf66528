#include "games/profile/design/arcs.hpp"

#include <algorithm>

#include "games/profile/treadmill.hpp"

namespace leeway {
namespace {

/// Runs at a ledge, and jumps in the last frame in which it still can. `lead` is where it begins.
bool clears(const Mechanics& rules, Body body, int gap, double lead) {
  constexpr int ledge = 12;
  const int width = 2 * ledge + gap;
  std::vector<Tile> tiles(width, Tile::Air);
  for (int col = 0; col < width; ++col) {
    tiles.push_back(col < ledge || col >= ledge + gap ? Tile::Ground : Tile::Air);
  }
  const Level level(width, std::move(tiles));
  const Motion motion(level, rules);
  const Fixed floor_y = body.y;
  body.x = edge_of(ledge) - max_speed - rules.body_width / 2 - static_cast<Fixed>(lead * one_tile);
  for (int frame = 0; frame < longest_trial; ++frame) {
    Body next = body;
    motion.advance(next, 0);
    if (motion.next_jump(next) != JumpKind::Ground) break;
    body = next;
  }
  motion.apply(body, press(Button::Jump));
  for (int frame = 0; frame < longest_trial; ++frame) {
    motion.advance(body, 0);
    if (body.is_standing()) return body.x > edge_of(ledge + gap) - rules.body_width;
    if (body.y > floor_y && body.vy > 0) break;
  }
  return false;
}

}  // namespace

Arc measure_arc(const Mechanics& rules, JumpStyle style) {
  const Level ground = endless_floor(Tile::Ground);
  Treadmill runner(ground, rules);
  if (style != JumpStyle::Standing) runner.run_up();
  runner.tap(Button::Jump);

  const int tap_frames = std::max(rules.frames_per_second / 12, 1);
  Arc arc{.path = {{}}};
  for (int frame = 1; frame <= longest_trial; ++frame) {
    arc.length += runner.advance();
    arc.path.push_back({arc.length, runner.height()});
    if (runner.height() > arc.height) arc.apex_frames = frame;
    arc.height = std::max(arc.height, runner.height());
    const Body& body = runner.body();
    if (body.is_standing()) break;
    if (style == JumpStyle::Tapped && frame == tap_frames) runner.let_go(Button::Jump);
    if (style == JumpStyle::Extended && !body.is_jumping) {
      runner.tap(body.air_jumps_made < rules.air_jumps ? Button::Jump : Button::Dash);
    }
  }
  return arc;
}

RunUp measure_run_up(const Mechanics& rules) {
  const Level ground = endless_floor(Tile::Ground);
  Treadmill runner(ground, rules);
  std::vector<double> steps(longest_trial);
  for (double& step : steps) step = runner.advance();
  const double top_speed = std::ranges::max(steps);
  const double enough = top_speed * (rules.drag < whole_factor ? 0.95 : 0.995);
  const auto first = std::ranges::find_if(steps, [&](double step) { return step >= enough; });
  const auto frames = static_cast<int>(first - steps.begin());
  return {.top_speed = top_speed, .frames = frames == 0 ? 0 : frames + 1};
}

int widest_gap(const Mechanics& rules) {
  constexpr int most_tiles = 200;
  const Level ground = endless_floor(Tile::Ground);
  Treadmill runner(ground, rules);
  runner.run_up();
  const double stride = runner.advance();
  const auto is_cleared = [&](int gap) {
    // Where the last frame on the ledge falls depends on where the run began.
    return std::ranges::all_of(std::array{0.0, 0.25, 0.5, 0.75}, [&](double share) {
      return clears(rules, runner.body(), gap, share * stride);
    });
  };
  int gap = 0;
  while (gap < most_tiles && is_cleared(gap + 1)) ++gap;
  return gap;
}

}  // namespace leeway
