#pragma once

#include <span>
#include <string_view>

#include "base/fixed.hpp"

namespace leeway {

/// The constants of a platformer's physics. Speeds are a frame, and gravity a frame squared.
struct Profile {
  std::string_view name;
  std::string_view label;
  int frames_per_second = 0;
  int tile_px = 0;
  /// The frames between a search's decisions, unless the search sets its own.
  int step_frames = 0;
  Fixed body_width = 0;
  Fixed body_height = 0;
  Fixed run_speed = 0;
  Fixed jump_speed = 0;
  Fixed gravity = 0;
  Fixed max_fall_speed = 0;
  /// How near to its standing place in a goal tile the body's centre must come.
  Fixed goal_radius = 0;

  [[nodiscard]] double to_px(Fixed length) const {
    return static_cast<double>(length) * tile_px / one_tile;
  }
};

std::span<const Profile> all_profiles();

/// Throws InputError, listing the profiles that exist.
const Profile& find_profile(std::string_view name);

/// How high a held jump rises and how far it carries on level ground, in tiles.
struct JumpReach {
  double height = 0;
  double length = 0;
};

JumpReach jump_reach(const Profile& profile);

}  // namespace leeway
