#pragma once

#include "games/profile/mechanics/mechanic.hpp"

namespace leeway {

/// Climbing. A ladder's top is a floor even for a body that cannot climb.
struct Ladders : Mechanic {
  struct Constants {
    Fixed climb_speed = 0;

    [[nodiscard]] bool can_climb() const { return climb_speed > 0; }
  };

  template <class M>
  static constexpr std::array keys{
      speed("climb_speed", &M::climb_speed, 1.25, "The speed on a ladder. 0: no climbing."),
  };

  static void declare(const Constants& rules, Profile& profile) {
    profile.buttons.set(Button::Up, rules.can_climb());
    profile.buttons.set(Button::Down, rules.can_climb());
    profile.facts.special_tiles.add(Tile::Ladder);
    profile.facts.can_climb = rules.can_climb();
  }

  static Fixed throw_speed(const Constants& rules) { return rules.climb_speed; }

  static bool is_worth_pressing(const auto& motion, const Body& body, Button button) {
    if (button == Button::Up) return !body.held.has(Button::Down) && leads(motion, body, -1);
    return button == Button::Down && !body.held.has(Button::Up) && leads(motion, body, 1);
  }

  static void grab(const auto& motion, Body& body) {
    const int direction = body.held.direction(Button::Up, Button::Down);
    if (body.footing != Footing::Ladder) {
      if (direction == 0 || body.is_jumping || !leads(motion, body, direction)) return;
      body.leave_footing();
      body.footing = Footing::Ladder;
    }
    const Fixed climb_speed = motion.rules().climb_speed;
    body.vy = direction * climb_speed;
    body.vx = body.steering() * climb_speed;
    // Drifting to the ladder's middle lets the body through a hatch no wider than the ladder.
    if (body.steering() == 0 && direction != 0) {
      body.vx = toward(0, edge_of(tile_of(body.x)) + one_tile / 2 - body.x, climb_speed);
    }
  }

  static bool stops_steering(const Body& body) { return body.footing == Footing::Ladder; }

  /// Whether a ladder leads up (-1) or down (1) from here.
  static bool leads(const auto& motion, const Body& body, int direction) {
    const Fixed feet = motion.box_of(body).bottom;
    const Cell cell{tile_of(body.x), tile_of(direction < 0 ? feet - 1 : feet)};
    return motion.rules().can_climb() && motion.terrain().at(cell) == Tile::Ladder;
  }
};

}  // namespace leeway
