#pragma once

#include <cmath>

#include "core/base/geometry.hpp"
#include "core/level/tile.hpp"
#include "games/mechanics.hpp"
#include "games/profile.hpp"

namespace leeway {

/// What a player can do on open, level ground, measured by playing it. Lengths are in tiles.
struct Reach {
  /// A frame.
  double top_speed = 0;
  /// The frames that setting off from a standstill loses against being at top speed already.
  double startup_frames = 0;
  /// With every air jump and the dash.
  double jump_height = 0;
  double jump_length = 0;
  /// What each air jump adds to the height.
  double air_jump_height = 0;
  double spring_height = 0;
};

Reach measure_reach(const ReferenceRules& rules);
Reach measure_reach(const Mechanics& rules);
/// All zero for a top-down game.
Reach reach_of(const Profile& profile);

/// How a body is moving, as far as an estimate of the way ahead cares. Lengths are in tiles.
struct Gait {
  /// The middle of its feet.
  Point feet;
  /// A frame, and positive to the right.
  double speed = 0;
  /// How much higher it can get before it next lands.
  double rise = 0;
  bool is_airborne = false;
  /// Changes about three times a second while anything else in the level moves.
  int phase = 0;
};

/// Feet that rest on a row's bottom edge are in that row.
inline int row_of_feet(double y) {
  return static_cast<int>(std::ceil(y)) - 1;
}

inline Cell cell_of_feet(const Gait& gait) {
  return {.col = static_cast<int>(std::floor(gait.feet.x)), .row = row_of_feet(gait.feet.y)};
}

}  // namespace leeway
