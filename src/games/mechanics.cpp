#include "games/mechanics.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

#include "core/base/error.hpp"
#include "games/units.hpp"

namespace leeway {
namespace {

using M = Mechanics;
using Member = int Mechanics::*;

/// Small enough for any real game, and still many of the simulation's units.
constexpr double least = 1.0 / 2048;
constexpr double fastest = static_cast<double>(max_speed) / one_tile;

constexpr Mechanic length(std::string_view key, Member member, double px, double max,
                          std::string_view help) {
  return {key, member, Dimension::Length, px, 1.0 / 16, max, help};
}

constexpr Mechanic speed(std::string_view key, Member member, double px, std::string_view help,
                         double min = 0) {
  return {key, member, Dimension::Speed, px, min, fastest, help};
}

constexpr Mechanic rate(std::string_view key, Member member, double px, std::string_view help,
                        double min = 0) {
  return {key, member, Dimension::Acceleration, px, min, fastest, help};
}

/// The state counts these in single bytes.
constexpr Mechanic frames(std::string_view key, Member member, double count,
                          std::string_view help) {
  return {key, member, Dimension::Frames, count, 0, 120, help};
}

constexpr Mechanic ratio(std::string_view key, Member member, double value, std::string_view help,
                         double max = 1) {
  return {key, member, Dimension::Ratio, value, 0, max, help};
}

constexpr std::array mechanics{
    Mechanic{"tile_size", &M::tile_size, Dimension::Count, 16, 4, 512, "Pixels to a tile."},
    Mechanic{"frames_per_second", &M::frames_per_second, Dimension::Count, 60, 10, 240,
             "Simulated frames in a second."},
    Mechanic{"step_frames", &M::step_frames, Dimension::Frames, 6, 1, 60,
             "The time between two of a search's decisions."},
    length("body_width", &M::body_width, 12, 4, "The player's width."),
    length("body_height", &M::body_height, 14, 4, "The player's height."),

    speed("walk_speed", &M::walk_speed, 2, "The top speed. 0 leaves the limit to the drag."),
    rate("walk_acceleration", &M::walk_acceleration, 4,
         "Gained while a direction is held. Twice the top speed gives no momentum.", least),
    speed("run_speed", &M::run_speed, 0, "The top speed with run held. 0 leaves it to the drag."),
    rate("run_acceleration", &M::run_acceleration, 0, "The same with run held. 0: no run button."),
    rate("braking", &M::braking, 4, "Lost on the ground with no direction held, or when too fast."),
    rate("air_braking", &M::air_braking, 4, "Lost in the air with no direction held."),
    ratio("turning", &M::turning, 1, "Multiplies the acceleration against the motion.", 16),
    ratio("air_control", &M::air_control, 1, "Multiplies the acceleration in the air."),
    ratio("drag", &M::drag, 1, "Multiplies the sideways speed after every move."),
    speed("stop_speed", &M::stop_speed, 0, "Anything slower sideways is a standstill."),

    speed("jump_speed", &M::jump_speed, 5, "The upward speed at take-off."),
    rate("gravity", &M::gravity, 0.3, "Added after every move in the air.", least),
    rate("jump_gravity", &M::jump_gravity, 0,
         "Replaces gravity while rising with jump held. 0: no difference."),
    speed("max_fall_speed", &M::max_fall_speed, 7, "No fall is faster.", least),
    ratio("vertical_drag", &M::vertical_drag, 1, "Multiplies the vertical speed before gravity."),
    ratio("jump_cut", &M::jump_cut, 1, "Multiplies the upward speed when jump is released."),
    frames("jump_thrust", &M::jump_thrust, 0,
           "While jump is held, the upward speed falls evenly to 0 over this time instead."),
    frames("coyote_time", &M::coyote_time, 0, "A jump still works this long after a ledge."),
    frames("jump_buffer", &M::jump_buffer, 0, "A jump pressed this long too early still works."),
    ratio("takeoff_lead", &M::takeoff_lead, 0,
          "A jump needs ground under the body even this share of a move further on."),
    speed("medium_from", &M::medium_from, 0,
          "From this speed on the ground, the three medium values hold. 0: never."),
    speed("medium_jump_speed", &M::medium_jump_speed, 0, "Replaces jump_speed, unless 0."),
    rate("medium_gravity", &M::medium_gravity, 0, "Replaces gravity, unless 0."),
    rate("medium_jump_gravity", &M::medium_jump_gravity, 0, "Replaces jump_gravity, unless 0."),
    speed("fast_from", &M::fast_from, 0,
          "From this speed on the ground, the three fast values hold. 0: never."),
    speed("fast_jump_speed", &M::fast_jump_speed, 0, "Replaces jump_speed, unless 0."),
    rate("fast_gravity", &M::fast_gravity, 0, "Replaces gravity, unless 0."),
    rate("fast_jump_gravity", &M::fast_jump_gravity, 0, "Replaces jump_gravity, unless 0."),

    Mechanic{"air_jumps", &M::air_jumps, Dimension::Count, 0, 0, 8,
             "Further jumps before landing. 1 is a double jump."},
    speed("air_jump_speed", &M::air_jump_speed, 0, "Their upward speed. 0: the same as a jump's."),
    speed("wall_jump_speed", &M::wall_jump_speed, 0,
          "The upward speed of a jump off a wall. 0: no wall jump."),
    speed("wall_kick_speed", &M::wall_kick_speed, 2, "Its speed away from the wall."),
    frames("wall_kick_time", &M::wall_kick_time, 10, "How long it cannot be steered."),
    speed("wall_slide_speed", &M::wall_slide_speed, 0,
          "The fastest fall while pushing against a wall. 0: no slide."),
    speed("dash_speed", &M::dash_speed, 0,
          "The speed of a level dash in the direction held, once between landings. 0: no dash."),
    frames("dash_time", &M::dash_time, 10, "How long a dash lasts."),
    frames("dash_rest", &M::dash_rest, 30, "The wait after a dash before the next."),
    speed("climb_speed", &M::climb_speed, 1.25, "The speed on a ladder. 0: no climbing."),
    speed("spring_speed", &M::spring_speed, 9, "The upward speed that a spring gives."),
    Mechanic{"pit_depth", &M::pit_depth, Dimension::Length, 0, 0, 4,
             "How far under the level the player's head may sink before the fall is fatal."},

    Mechanic{"enemies", &M::enemies, Dimension::Flag, 1, 0, 1, "False leaves every enemy out."},
    length("view_width", &M::view_width, 256, 256, "Enemies wake as a view this wide nears them."),
    speed("bounce_speed", &M::bounce_speed, 4.5, "The upward speed after a stomp."),
    length("enemy_width", &M::enemy_width, 12, 1, "The width of every enemy, plant and shot."),
    length("enemy_height", &M::enemy_height, 12, 1, "The height of most enemies, and of shots."),
    length("shelled_height", &M::shelled_height, 18, 4, "The height of shelled enemies."),
    speed("enemy_speed", &M::enemy_speed, 0.5, "How fast enemies walk."),
    rate("enemy_gravity", &M::enemy_gravity, 0.25, "Gravity for enemies.", least),
    ratio("enemy_drag", &M::enemy_drag, 0.94, "Multiplies their vertical speed before gravity."),
    speed("hop_speed", &M::hop_speed, 3, "A winged enemy's upward speed as it lands."),
    rate("hop_gravity", &M::hop_gravity, 0.11, "Gravity for winged enemies.", least),
    ratio("hop_drag", &M::hop_drag, 1, "Multiplies their vertical speed before gravity."),
    speed("shot_speed", &M::shot_speed, 1.5, "How fast a cannon's shot flies.", least),
    Mechanic{"shot_interval", &M::shot_interval, Dimension::Frames, 200, 2, 10'000,
             "The time between a cannon's shots."},
    length("plant_height", &M::plant_height, 20, 4, "How far a plant rises from its pipe."),
    speed("plant_speed", &M::plant_speed, 0.5, "How fast it rises and sinks.", least),
    Mechanic{"plant_wait", &M::plant_wait, Dimension::Frames, 64, 1, 10'000,
             "How long it waits, both in and out."},
    length("plant_shyness", &M::plant_shyness, 28, 16,
           "It stays in while the player is this near."),
};

void check_range(const Mechanic& mechanic, double value, double tile_px) {
  const double scale = mechanic.is_in_pixels() ? tile_px : 1;
  const double min = mechanic.min * scale;
  const double max = mechanic.max * scale;
  const bool must_be_whole = !mechanic.is_in_pixels() && mechanic.dimension != Dimension::Ratio;
  if (value >= min && value <= max && (!must_be_whole || value == std::floor(value))) return;
  throw InputError(fmt::format(
      "{} must be {}from {} to {}, not {}", mechanic.key, must_be_whole ? "a whole number " : "",
      min, write_quantity(max, mechanic.dimension), write_quantity(value, mechanic.dimension)));
}

int to_member(const Mechanic& mechanic, double value, double tile_px) {
  if (mechanic.is_in_pixels()) value *= one_tile / tile_px;
  if (mechanic.dimension == Dimension::Ratio) value *= whole_factor;
  return static_cast<int>(std::lround(value));
}

void check_agreement(const Mechanics& rules) {
  const auto require = [](bool holds, const char* message) {
    if (!holds) throw InputError(message);
  };
  const bool has_drag = rules.drag < whole_factor;
  require(rules.walk_speed > 0 || has_drag, "walk_speed must be above 0, or drag below 1");
  require(!rules.can_run() || rules.run_speed > 0 || has_drag,
          "run_acceleration needs a run_speed above 0, or drag below 1");
  require(rules.can_run() || rules.run_speed == 0, "run_speed needs a run_acceleration above 0");
  require(rules.stop_speed <= rules.walk_acceleration,
          "stop_speed must not be above walk_acceleration, or the player could never set off");
  require(rules.fast_from == 0 || rules.fast_from > rules.medium_from,
          "fast_from must be above medium_from");
  require(!rules.can_dash() || rules.dash_time > 0, "dash_speed needs a dash_time above 0");
}

}  // namespace

std::span<const Mechanic> all_mechanics() {
  return mechanics;
}

Mechanics make_mechanics(const MechanicValues& values) {
  const double tile_px = values.front();
  Mechanics rules;
  for (std::size_t index = 0; index < mechanics.size(); ++index) {
    const Mechanic& mechanic = mechanics.at(index);
    check_range(mechanic, values.at(index), tile_px);
    rules.*mechanic.member = to_member(mechanic, values.at(index), tile_px);
  }
  check_agreement(rules);
  return rules;
}

}  // namespace leeway
