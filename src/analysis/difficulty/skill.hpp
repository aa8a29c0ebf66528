#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

#include "games/profile.hpp"

namespace leeway {

struct Skill {
  std::string_view name;
  int timing_error_ms = 0;
};

inline constexpr std::array named_skills{Skill{"expert", 17}, Skill{"regular", 33},
                                         Skill{"novice", 60}};

/// All that tells one simulated player from another. Times are in frames.
struct Reflexes {
  /// The standard deviation of an input's timing.
  double deviation = 0;
  /// From seeing something to acting on it.
  int delay = 0;
  /// The share of inputs that are slips, and how many times larger a slip's error is.
  double slip_share = 0.1;
  double slip_size = 5;
  /// The player allows for this many times their own error.
  double caution = 2;
  /// What a second is worth to them, in risk.
  double haste = 0.05;
  /// The share of the top speed that they care to keep up.
  double pace = 1;
};

/// A less precise player is slower too: the delay is 150 ms plus three times the timing error, up
/// to half a second.
inline Reflexes reflexes_of(double timing_error_ms, const Profile& profile) {
  const double frames_a_ms = profile.frames_per_second / 1000.0;
  const double delay_ms = std::min(150 + 3 * timing_error_ms, 500.0);
  return {.deviation = timing_error_ms * frames_a_ms,
          .delay = static_cast<int>(std::ceil(delay_ms * frames_a_ms))};
}

}  // namespace leeway
