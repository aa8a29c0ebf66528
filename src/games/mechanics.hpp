#pragma once

// The constants of a platformer with momentum. Each is declared once, in `all_mechanics`; profile
// files, their errors and the reference docs derive from that table.

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/base/fixed.hpp"

namespace leeway {

/// A multiplier, where `whole_factor` is 1.
using Factor = std::int32_t;
inline constexpr Factor whole_factor = 1 << 16;

/// Rounds toward zero, so that left and right behave alike.
constexpr Fixed scaled(Fixed value, Factor factor) {
  return static_cast<Fixed>(std::int64_t{value} * factor / whole_factor);
}

/// Many keys use 0 to mean another's value.
constexpr Fixed or_else(Fixed value, Fixed fallback) {
  return value > 0 ? value : fallback;
}

/// Nothing moves further in a frame.
inline constexpr Fixed max_speed = 4 * one_tile;

/// Speeds are a frame, accelerations a frame squared, and plain integers frames or counts.
/// The table in mechanics.cpp explains each.
struct Mechanics {
  int tile_size = 0;
  int frames_per_second = 0;
  int step_frames = 0;
  Fixed body_width = 0;
  Fixed body_height = 0;

  Fixed walk_speed = 0;
  Fixed walk_acceleration = 0;
  Fixed run_speed = 0;
  Fixed run_acceleration = 0;
  Fixed braking = 0;
  Fixed air_braking = 0;
  Factor turning = 0;
  Factor air_control = 0;
  Factor drag = 0;
  Fixed stop_speed = 0;

  Fixed jump_speed = 0;
  Fixed gravity = 0;
  Fixed jump_gravity = 0;
  Fixed max_fall_speed = 0;
  Factor vertical_drag = 0;
  Factor jump_cut = 0;
  int jump_thrust = 0;
  int coyote_time = 0;
  int jump_buffer = 0;
  Factor takeoff_lead = 0;
  Fixed medium_from = 0;
  Fixed medium_jump_speed = 0;
  Fixed medium_gravity = 0;
  Fixed medium_jump_gravity = 0;
  Fixed fast_from = 0;
  Fixed fast_jump_speed = 0;
  Fixed fast_gravity = 0;
  Fixed fast_jump_gravity = 0;

  int air_jumps = 0;
  Fixed air_jump_speed = 0;
  Fixed wall_jump_speed = 0;
  Fixed wall_kick_speed = 0;
  int wall_kick_time = 0;
  Fixed wall_slide_speed = 0;
  Fixed dash_speed = 0;
  int dash_time = 0;
  int dash_rest = 0;
  Fixed climb_speed = 0;
  Fixed spring_speed = 0;
  Fixed pit_depth = 0;

  int enemies = 0;
  Fixed view_width = 0;
  Fixed bounce_speed = 0;
  Fixed enemy_width = 0;
  Fixed enemy_height = 0;
  Fixed shelled_height = 0;
  Fixed enemy_speed = 0;
  Fixed enemy_gravity = 0;
  Factor enemy_drag = 0;
  Fixed hop_speed = 0;
  Fixed hop_gravity = 0;
  Factor hop_drag = 0;
  Fixed shot_speed = 0;
  int shot_interval = 0;
  Fixed plant_height = 0;
  Fixed plant_speed = 0;
  int plant_wait = 0;
  Fixed plant_shyness = 0;

  [[nodiscard]] bool can_run() const { return run_acceleration > 0; }
  [[nodiscard]] bool can_dash() const { return dash_speed > 0; }
  [[nodiscard]] bool can_climb() const { return climb_speed > 0; }
  [[nodiscard]] bool can_wall_jump() const { return wall_jump_speed > 0; }
};

enum class Dimension : std::uint8_t { Length, Speed, Acceleration, Frames, Ratio, Count, Flag };

/// One key of a profile file.
struct Mechanic {
  std::string_view key;
  int Mechanics::* member = nullptr;
  Dimension dimension = Dimension::Count;
  /// In pixels and frames.
  double default_value = 0;
  /// In tiles and frames, so that they hold for any tile size.
  double min = 0;
  double max = 0;
  std::string_view help;

  [[nodiscard]] bool is_in_pixels() const { return dimension <= Dimension::Acceleration; }
};

/// The tile size and the frame rate come first, since the other keys' units depend on them.
std::span<const Mechanic> all_mechanics();

/// In pixels and frames, one for each of `all_mechanics`.
using MechanicValues = std::vector<double>;

/// Throws InputError, naming the key, for a value that is out of range or contradicts another.
Mechanics make_mechanics(const MechanicValues& values);

}  // namespace leeway
