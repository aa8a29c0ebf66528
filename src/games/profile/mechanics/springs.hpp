#pragma once

#include "games/profile/mechanics/mechanic.hpp"

namespace leeway {

/// A spring throws every body alike, whatever its speed and its buttons.
struct Springs : Mechanic {
  struct Constants {
    Fixed spring_speed = 0;
  };

  template <class M>
  static constexpr std::array keys{
      speed("spring_speed", &M::spring_speed, 9, "The upward speed that a spring gives."),
  };

  static void declare(const Constants& /*rules*/, Profile& profile) {
    profile.facts.special_tiles.add(Tile::Spring);
  }

  static void on_rest(const auto& motion, Body& body) {
    if (!motion.stands_on(body, Tile::Spring)) return;
    body.leave_footing();
    body.vy = -motion.rules().spring_speed;
    body.tier = 0;
    body.coyote_timer = 0;
    body.buffer_timer = 0;
    body.dash_timer = 0;
  }
};

}  // namespace leeway
