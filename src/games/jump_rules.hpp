#pragma once

// What follows from a profile's constants. The simulation and the proofs both use these, so that
// the proofs bound just what is simulated.

#include <algorithm>
#include <array>

#include "games/mechanics.hpp"

namespace leeway {

/// The jump that holds from a speed on the ground upward.
struct JumpTier {
  Fixed from_speed = 0;
  Fixed jump_speed = 0;
  Fixed gravity = 0;
  Fixed jump_gravity = 0;
};

/// Slow, medium and fast, with every value that the profile leaves at 0 filled in.
std::array<JumpTier, 3> jump_tiers(const Mechanics& rules);

/// Thrust fades at one rate, so a faster launch lasts longer.
inline int thrust_frames(const Mechanics& rules, const JumpTier& tier, Fixed launch_speed) {
  const Fixed jump_speed = std::max(tier.jump_speed, 1);
  return std::min((rules.jump_thrust * launch_speed + jump_speed / 2) / jump_speed, 255);
}

inline Fixed thrust_speed(const Mechanics& rules, const JumpTier& tier, int frames_left) {
  return std::min(tier.jump_speed * frames_left / rules.jump_thrust, max_speed);
}

/// No frame moves a body further sideways by its own power.
Fixed sideways_speed_limit(const Mechanics& rules);

}  // namespace leeway
