#pragma once

// Jumps and runs on open, level ground, measured by playing them. Lengths are in tiles.

#include <cstdint>
#include <vector>

#include "core/base/geometry.hpp"
#include "games/profile/mechanics.hpp"

namespace leeway {

enum class JumpStyle : std::uint8_t {
  /// At top speed, with jump held throughout.
  Running,
  /// From a standstill, steering forward.
  Standing,
  /// At top speed, with jump held for the shortest press that a person makes.
  Tapped,
  /// Running, with each air jump at the top of the one before, and then the dash.
  Extended,
};

struct Arc {
  /// The feet in each frame, from the take-off, with y upward.
  std::vector<Point> path;
  double height = 0;
  double length = 0;
  int apex_frames = 0;
};

Arc measure_arc(const Mechanics& rules, JumpStyle style);

struct RunUp {
  /// A frame.
  double top_speed = 0;
  /// From a standstill to the top speed, or nearly there if drag sets it. 0 if that takes no time.
  int frames = 0;
};

RunUp measure_run_up(const Mechanics& rules);

/// The widest gap that one running jump, made as late as it can be, clears wherever the run began.
int widest_gap(const Mechanics& rules);

}  // namespace leeway
