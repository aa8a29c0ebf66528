#pragma once

#include "games/profile/mechanics/mechanic.hpp"

namespace leeway {

/// Further jumps before landing.
struct AirJumps : Mechanic {
  struct Constants {
    int air_jumps = 0;
    Fixed air_jump_speed = 0;
  };

  template <class M>
  static constexpr std::array keys{
      MechanicKey{"air_jumps", &M::air_jumps, Dimension::Count, 0, 0, 8,
                  "Further jumps before landing. 1 is a double jump."},
      speed("air_jump_speed", &M::air_jump_speed, 0,
            "Their upward speed. 0: the same as a jump's."),
  };

  static constexpr JumpKind jump = JumpKind::Air;

  static bool can_jump(const auto& motion, const Body& body) {
    return body.air_jumps_made < motion.rules().air_jumps;
  }

  static void take_off(const auto& motion, Body& body) {
    ++body.air_jumps_made;
    motion.launch(body, or_else(motion.rules().air_jump_speed, motion.tier_of(body).jump_speed));
  }

  static void refresh(Body& body) { body.air_jumps_made = 0; }
};

}  // namespace leeway
