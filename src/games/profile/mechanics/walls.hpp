#pragma once

#include "games/profile/mechanics/mechanic.hpp"

namespace leeway {

/// Jumping off walls, and sliding down them.
struct Walls : Mechanic {
  struct Constants {
    Fixed wall_jump_speed = 0;
    Fixed wall_kick_speed = 0;
    int wall_kick_time = 0;
    Fixed wall_slide_speed = 0;

    [[nodiscard]] bool can_wall_jump() const { return wall_jump_speed > 0; }
  };

  template <class M>
  static constexpr std::array keys{
      speed("wall_jump_speed", &M::wall_jump_speed, 0,
            "The upward speed of a jump off a wall. 0: no wall jump."),
      speed("wall_kick_speed", &M::wall_kick_speed, 2, "Its speed away from the wall."),
      frames("wall_kick_time", &M::wall_kick_time, 10, "How long it cannot be steered."),
      speed("wall_slide_speed", &M::wall_slide_speed, 0,
            "The fastest fall while pushing against a wall. 0: no slide."),
  };

  static void declare(const Constants& rules, Profile& profile) {
    profile.facts.can_wall_jump = rules.can_wall_jump();
  }

  static bool escapes_envelope(const Constants& rules) {
    return rules.can_wall_jump() || rules.wall_slide_speed > 0;
  }

  static Fixed throw_speed(const Constants& rules) {
    return rules.can_wall_jump() ? rules.wall_kick_speed : 0;
  }

  static constexpr JumpKind jump = JumpKind::Wall;

  static bool can_jump(const auto& motion, const Body& body) {
    return motion.rules().can_wall_jump() && wall_side(motion, body) != 0;
  }

  static void take_off(const auto& motion, Body& body) {
    const Constants& rules = motion.rules();
    body.vx = -wall_side(motion, body) * rules.wall_kick_speed;
    body.kick_timer = rules.wall_kick_time;
    motion.launch(body, rules.wall_jump_speed);
  }

  static bool stops_steering(const Body& body) { return body.kick_timer > 0; }
  static void count_timers(Body& body) { count_down(body.kick_timer); }

  static void limit_fall(const auto& motion, const Body& body, Fixed& limit) {
    const Fixed slide_speed = motion.rules().wall_slide_speed;
    if (slide_speed > 0 && body.steering() != 0 && wall_side(motion, body) == body.steering()) {
      limit = slide_speed;
    }
  }

  static void on_rest(const auto& /*motion*/, Body& body) { body.kick_timer = 0; }

 private:
  /// -1 or 1 for a wall that the body touches on its left or right, and otherwise 0.
  static int wall_side(const auto& motion, const Body& body) {
    const Terrain& terrain = motion.terrain();
    const Box box = motion.box_of(body);
    // The level's own sides give no grip.
    const bool wraps = terrain.level().wraps();
    if ((wraps || box.left > 0) && terrain.slide(box, -1) == 0) return -1;
    const bool is_at_side = box.right == edge_of(terrain.level().width());
    return (wraps || !is_at_side) && terrain.slide(box, 1) == 0 ? 1 : 0;
  }
};

}  // namespace leeway
