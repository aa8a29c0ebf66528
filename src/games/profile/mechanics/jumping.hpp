#pragma once

#include <cstdlib>

#include "games/profile/mechanics/mechanic.hpp"

namespace leeway {

/// The jump from the ground, and gravity.
struct Jumping : Mechanic {
  struct Constants {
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
  };

  template <class M>
  static constexpr std::array keys{
      speed("jump_speed", &M::jump_speed, 5, "The upward speed at take-off."),
      rate("gravity", &M::gravity, 0.3, "Added after every move in the air.", least),
      rate("jump_gravity", &M::jump_gravity, 0,
           "Replaces gravity while rising with jump held. 0: no difference."),
      speed("max_fall_speed", &M::max_fall_speed, 7, "No fall is faster.", least),
      ratio("vertical_drag", &M::vertical_drag, 1, "Multiplies the vertical speed before gravity."),
      ratio("jump_cut", &M::jump_cut, 1, "Multiplies the upward speed when jump is released."),
      frames("jump_thrust", &M::jump_thrust, 0,
             "While jump is held, the upward speed falls evenly to 0 over this time instead."),
      frames("coyote_time", &M::coyote_time, 0, "A jump still works this long after a ledge."),
      frames("jump_buffer", &M::jump_buffer, 0, "A jump pressed this long too early still works."),
      ratio("takeoff_lead", &M::takeoff_lead, 0,
            "A jump needs ground under the body even this share of a move further on."),
      speed("medium_from", &M::medium_from, 0,
            "From this speed on the ground, the three medium values hold. 0: never."),
      speed("medium_jump_speed", &M::medium_jump_speed, 0, "Replaces jump_speed, unless 0."),
      rate("medium_gravity", &M::medium_gravity, 0, "Replaces gravity, unless 0."),
      rate("medium_jump_gravity", &M::medium_jump_gravity, 0, "Replaces jump_gravity, unless 0."),
      speed("fast_from", &M::fast_from, 0,
            "From this speed on the ground, the three fast values hold. 0: never."),
      speed("fast_jump_speed", &M::fast_jump_speed, 0, "Replaces jump_speed, unless 0."),
      rate("fast_gravity", &M::fast_gravity, 0, "Replaces gravity, unless 0."),
      rate("fast_jump_gravity", &M::fast_jump_gravity, 0, "Replaces jump_gravity, unless 0."),
  };

  static void check(const Constants& rules) {
    require(rules.fast_from == 0 || rules.fast_from > rules.medium_from,
            "fast_from must be above medium_from");
  }

  static void declare(const Constants& /*rules*/, Profile& profile) {
    profile.buttons.set(Button::Jump, true);
  }

  static bool is_worth_pressing(const auto& motion, const Body& body, Button button) {
    if (button != Button::Jump) return false;
    // While falling, a press can wait in the buffer.
    return motion.next_jump(body) != JumpKind::None ||
           (body.vy > 0 && motion.rules().jump_buffer > 0);
  }

  static void on_press(const Constants& rules, Body& body, Button button) {
    if (button == Button::Jump) body.buffer_timer = rules.jump_buffer + 1;
  }

  static constexpr JumpKind jump = JumpKind::Ground;

  static bool can_jump(const auto& motion, const Body& body) {
    return body.coyote_timer > 0 || has_foothold(motion, body);
  }

  static void take_off(const auto& motion, Body& body) {
    motion.launch(body, motion.tier_of(body).jump_speed);
  }

  static void count_timers(Body& body) {
    count_down(body.buffer_timer);
    count_down(body.coyote_timer);
  }

  static void on_rest(const auto& motion, Body& body) {
    body.coyote_timer = motion.rules().coyote_time;
    body.tier = 0;
    for (std::size_t tier = 1; tier < motion.tiers().size(); ++tier) {
      const Fixed from_speed = motion.tiers().at(tier).from_speed;
      if (from_speed > 0 && std::abs(body.vx) >= from_speed) body.tier = tier;
    }
  }

 private:
  static bool has_foothold(const auto& motion, const Body& body) {
    const Factor takeoff_lead = motion.rules().takeoff_lead;
    if (body.footing != Footing::Ground || takeoff_lead == 0) return body.footing != Footing::Air;
    Box box = motion.box_of(body);
    const Fixed lead = std::min(scaled(std::abs(body.vx), takeoff_lead), box.right - box.left - 1);
    if (body.vx > 0) box.left += lead;
    if (body.vx < 0) box.right -= lead;
    return motion.terrain().supports(box);
  }
};

// The simulation and the proofs both use what follows, so that the proofs bound just what is
// simulated.

/// The jump that holds from a speed on the ground upward.
struct JumpTier {
  Fixed from_speed = 0;
  Fixed jump_speed = 0;
  Fixed gravity = 0;
  Fixed jump_gravity = 0;
};

/// Slow, medium and fast, with every value that the profile leaves at 0 filled in.
inline std::array<JumpTier, 3> jump_tiers(const Jumping::Constants& rules) {
  const auto filled = [&](JumpTier tier) {
    tier.jump_speed = or_else(tier.jump_speed, rules.jump_speed);
    tier.gravity = or_else(tier.gravity, rules.gravity);
    tier.jump_gravity = or_else(tier.jump_gravity, or_else(rules.jump_gravity, tier.gravity));
    return tier;
  };
  return {filled({}),
          filled({rules.medium_from, rules.medium_jump_speed, rules.medium_gravity,
                  rules.medium_jump_gravity}),
          filled({rules.fast_from, rules.fast_jump_speed, rules.fast_gravity,
                  rules.fast_jump_gravity})};
}

/// Thrust fades at one rate, so a faster launch lasts longer.
inline int thrust_frames(const Jumping::Constants& rules, const JumpTier& tier,
                         Fixed launch_speed) {
  const Fixed jump_speed = std::max(tier.jump_speed, 1);
  return std::min((rules.jump_thrust * launch_speed + jump_speed / 2) / jump_speed, 255);
}

inline Fixed thrust_speed(const Jumping::Constants& rules, const JumpTier& tier, int frames_left) {
  return std::min(tier.jump_speed * frames_left / rules.jump_thrust, max_speed);
}

}  // namespace leeway
