#include "games/profile/treadmill.hpp"

#include <algorithm>

namespace leeway {
namespace {

struct Leap {
  double height = 0;
  double length = 0;
};

/// Jumps again at the top of each arc for height, or as late as it can for length.
Leap leap(Treadmill runner, int air_jumps, bool is_for_height) {
  Leap leap;
  runner.tap(Button::Jump);
  for (int frame = 0; frame < longest_trial; ++frame) {
    leap.length += runner.advance();
    leap.height = std::max(leap.height, runner.height());
    const Body& body = runner.body();
    if (body.is_standing()) break;
    const bool is_about_to_land = runner.height() * one_tile <= body.vy;
    if (body.air_jumps_made < air_jumps && (is_for_height ? !body.is_jumping : is_about_to_land)) {
      runner.tap(Button::Jump);
    }
  }
  return leap;
}

}  // namespace

Reach measure_reach(const Mechanics& rules) {
  const Level ground = endless_floor(Tile::Ground);
  Treadmill runner(ground, rules);
  Reach reach{.top_speed = 1.0 / one_tile};
  double covered = 0;
  for (int frame = 0; frame < longest_trial; ++frame) {
    Body before = runner.body();
    const double step = runner.advance();
    covered += step;
    reach.top_speed = std::max(reach.top_speed, step);
    before.x = runner.body().x;
    if (before == runner.body()) {
      covered += step * (longest_trial - 1 - frame);
      break;
    }
  }
  reach.startup_frames = std::max(0.0, longest_trial - covered / reach.top_speed);

  const double dash_length = static_cast<double>(rules.dash_speed) * rules.dash_time / one_tile;
  reach.jump_length = leap(runner, rules.air_jumps, false).length + dash_length;
  reach.jump_height = leap(runner, rules.air_jumps, true).height;
  reach.air_jump_height =
      (reach.jump_height - leap(runner, 0, true).height) / std::max(rules.air_jumps, 1);

  const Level springs = endless_floor(Tile::Spring);
  Treadmill bouncer(springs, rules);
  for (int frame = 0; frame < longest_trial; ++frame) {
    bouncer.advance();
    if (bouncer.height() < reach.spring_height) break;
    reach.spring_height = bouncer.height();
  }
  return reach;
}

}  // namespace leeway
