#include "games/profile/design/fitting.hpp"

#include <algorithm>
#include <cmath>

#include "games/profile/design/arcs.hpp"

namespace leeway {
namespace {

using M = Mechanics;

/// Every flight becomes `taller` times as high, and lasts `longer` times as long.
void stretch_flights(Draft& draft, double taller, double longer) {
  draft.scale({&M::jump_speed, &M::medium_jump_speed, &M::fast_jump_speed, &M::air_jump_speed,
               &M::wall_jump_speed, &M::max_fall_speed, &M::spring_speed, &M::bounce_speed},
              taller / longer);
  draft.scale({&M::gravity, &M::jump_gravity, &M::medium_gravity, &M::medium_jump_gravity,
               &M::fast_gravity, &M::fast_jump_gravity},
              taller / longer / longer);
  draft.scale({&M::jump_thrust}, longer);
}

/// A drag that takes as much in `longer` frames as it did in one, near enough.
void stretch_drag(Draft& draft, Draft::Key drag, double longer) {
  const double kept = draft.get(drag);
  draft.set(drag, longer * kept / (1 + (longer - 1) * kept));
}

}  // namespace

JumpShape jump_shape_of(const Draft& draft) {
  const Arc arc = measure_arc(draft.rules(), JumpStyle::Running);
  return {.height = arc.height, .apex_time = arc.apex_frames / draft.rate()};
}

void fit_jump(Draft& draft, JumpShape wanted) {
  // Frames are whole and drag is not linear, so each round only comes closer.
  constexpr int most_rounds = 12;
  const double frame = 1 / draft.rate();
  const double apex_time = std::max(std::round(wanted.apex_time / frame), 1.0) * frame;
  if (draft.get(&M::jump_speed) == 0) draft.set(&M::jump_speed, 10 * draft.get(&M::gravity));
  for (int round = 0; round < most_rounds; ++round) {
    const JumpShape shape = jump_shape_of(draft);
    const bool is_timed = std::abs(shape.apex_time - apex_time) < frame / 2;
    if (shape.height <= 0 || (is_timed && std::abs(shape.height - wanted.height) < 0.002)) return;
    const bool is_settling = is_timed || round >= most_rounds - 3;
    const double longer = is_settling ? 1 : apex_time / shape.apex_time;
    stretch_flights(draft, wanted.height / shape.height, longer);
    stretch_drag(draft, &M::vertical_drag, longer);
  }
}

double top_speed_of(const Draft& draft) {
  return measure_run_up(draft.rules()).top_speed * draft.rate();
}

void fit_top_speed(Draft& draft, double wanted) {
  draft.scale({&M::walk_speed, &M::run_speed, &M::walk_acceleration, &M::run_acceleration,
               &M::braking, &M::air_braking, &M::stop_speed, &M::medium_from, &M::fast_from,
               &M::wall_kick_speed, &M::dash_speed},
              wanted / std::max(top_speed_of(draft), 0.01));
}

double run_up_of(const Draft& draft) {
  return measure_run_up(draft.rules()).frames / draft.rate();
}

void fit_run_up(Draft& draft, double wanted) {
  const double top_speed = measure_run_up(draft.rules()).top_speed * draft.tile_px();
  const bool can_run = draft.get(&M::run_acceleration) > 0;
  const double gain = draft.get(can_run ? &M::run_acceleration : &M::walk_acceleration);
  if (draft.get(&M::drag) < 1) {
    // Drag ties the top speed to the time, so a plain limit and braking take its place.
    draft.set(&M::walk_speed, top_speed * draft.get(&M::walk_acceleration) / gain);
    draft.set(&M::run_speed, can_run ? top_speed : 0);
    for (const Draft::Key key : {&M::braking, &M::air_braking}) draft.set(key, gain);
    draft.set(&M::drag, 1);
    draft.set(&M::stop_speed, 0);
  }
  // Twice the top speed in a frame turns the player round at once.
  const double frames = std::round(wanted * draft.rate());
  const double wanted_gain = frames < 2 ? 2 * top_speed : top_speed / frames * 1.002;
  draft.scale({&M::walk_acceleration, &M::run_acceleration, &M::braking, &M::air_braking},
              wanted_gain / gain);
}

void fit_tick_rate(Draft& draft, double frames_per_second) {
  const JumpShape jump = jump_shape_of(draft);
  const double top_speed = top_speed_of(draft);
  const double longer = frames_per_second / draft.rate();
  draft.set(&M::frames_per_second, frames_per_second);
  draft.scale(Dimension::Speed, 1 / longer);
  draft.scale(Dimension::Acceleration, 1 / longer / longer);
  draft.scale(Dimension::Frames, longer);
  for (const Draft::Key drag :
       std::array<Draft::Key, 4>{&M::drag, &M::vertical_drag, &M::enemy_drag, &M::hop_drag}) {
    stretch_drag(draft, drag, longer);
  }
  draft.set(&M::dash_time, std::max(draft.get(&M::dash_time), 1.0));
  fit_top_speed(draft, top_speed);
  fit_jump(draft, jump);
}

bool has_short_hops(const Draft& draft) {
  const Mechanics rules = draft.rules();
  return measure_arc(rules, JumpStyle::Tapped).height <
             measure_arc(rules, JumpStyle::Running).height ||
         rules.jump_cut < whole_factor;
}

void fit_short_hops(Draft& draft, bool is_wanted) {
  if (is_wanted == has_short_hops(draft)) return;
  const JumpShape jump = jump_shape_of(draft);
  draft.set(&M::jump_cut, is_wanted ? 0.4 : 1);
  if (is_wanted) return;
  for (const Draft::Key key :
       {&M::jump_gravity, &M::medium_jump_gravity, &M::fast_jump_gravity, &M::jump_thrust}) {
    draft.set(key, 0);
  }
  fit_jump(draft, jump);
}

void fit_wall_jump(Draft& draft, bool is_wanted) {
  if (is_wanted == (draft.get(&M::wall_jump_speed) > 0)) return;
  draft.set(&M::wall_jump_speed, is_wanted ? 0.9 * draft.get(&M::jump_speed) : 0);
  draft.set(&M::wall_slide_speed, is_wanted ? draft.get(&M::max_fall_speed) / 4 : 0);
  if (!is_wanted) return;
  draft.set(&M::wall_kick_speed, top_speed_of(draft) * draft.tile_px() / draft.rate());
  draft.set(&M::wall_kick_time, 0.2 * draft.rate());
}

void fit_dash(Draft& draft, bool is_wanted) {
  if (is_wanted == (draft.get(&M::dash_speed) > 0)) return;
  const double top_speed = top_speed_of(draft) * draft.tile_px() / draft.rate();
  draft.set(&M::dash_speed, is_wanted ? 2.5 * top_speed : 0);
  draft.set(&M::dash_time, draft.rate() / 6);
  draft.set(&M::dash_rest, draft.rate() / 2);
}

}  // namespace leeway
