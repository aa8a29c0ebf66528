#pragma once

#include <cstdlib>

#include "games/profile/mechanics/mechanic.hpp"

namespace leeway {

/// Walking and running, and steering in the air.
struct Walking : Mechanic {
  struct Constants {
    Fixed walk_speed = 0;
    Fixed walk_acceleration = 0;
    Fixed run_speed = 0;
    Fixed run_acceleration = 0;
    Fixed braking = 0;
    Fixed air_braking = 0;
    Factor turning = 0;
    Factor air_control = 0;
    Factor drag = 0;
    Fixed stop_speed = 0;

    [[nodiscard]] bool can_run() const { return run_acceleration > 0; }
  };

  template <class M>
  static constexpr std::array keys{
      speed("walk_speed", &M::walk_speed, 2, "The top speed. 0 leaves the limit to the drag."),
      rate("walk_acceleration", &M::walk_acceleration, 4,
           "Gained while a direction is held. Twice the top speed gives no momentum.", least),
      speed("run_speed", &M::run_speed, 0, "The top speed with run held. 0 leaves it to the drag."),
      rate("run_acceleration", &M::run_acceleration, 0,
           "The same with run held. 0: no run button."),
      rate("braking", &M::braking, 4,
           "Lost on the ground with no direction held, or when too fast."),
      rate("air_braking", &M::air_braking, 4, "Lost in the air with no direction held."),
      ratio("turning", &M::turning, 1, "Multiplies the acceleration against the motion.", 16),
      ratio("air_control", &M::air_control, 1, "Multiplies the acceleration in the air."),
      ratio("drag", &M::drag, 1, "Multiplies the sideways speed after every move."),
      speed("stop_speed", &M::stop_speed, 0, "Anything slower sideways is a standstill."),
  };

  static void check(const Constants& rules) {
    const bool has_drag = rules.drag < whole_factor;
    require(rules.walk_speed > 0 || has_drag, "walk_speed must be above 0, or drag below 1");
    require(!rules.can_run() || rules.run_speed > 0 || has_drag,
            "run_acceleration needs a run_speed above 0, or drag below 1");
    require(rules.can_run() || rules.run_speed == 0, "run_speed needs a run_acceleration above 0");
    require(rules.stop_speed <= rules.walk_acceleration,
            "stop_speed must not be above walk_acceleration, or the player could never set off");
  }

  static void declare(const Constants& rules, Profile& profile) {
    profile.buttons.set(Button::Left, true);
    profile.buttons.set(Button::Right, true);
    profile.buttons.set(Button::Run, rules.can_run());
  }

  static bool is_worth_pressing(const auto& motion, const Body& body, Button button) {
    if (button == Button::Run) return motion.rules().can_run();
    return (button == Button::Left || button == Button::Right) && body.steering() == 0;
  }

  static Fixed top_speed(const Constants& rules, const Body& body) {
    const bool is_running = rules.can_run() && body.held.has(Button::Run);
    return or_else(is_running ? rules.run_speed : rules.walk_speed, max_speed);
  }

  static void steer(const Constants& rules, Body& body) {
    const int direction = body.steering();
    const Fixed speed = body.vx * direction;
    const Fixed top = top_speed(rules, body);
    if (direction == 0) {
      body.vx = toward(body.vx, 0, body.is_standing() ? rules.braking : rules.air_braking);
    } else if (speed < top) {
      const bool is_running = rules.can_run() && body.held.has(Button::Run);
      Fixed gain = is_running ? rules.run_acceleration : rules.walk_acceleration;
      if (!body.is_standing()) gain = scaled(gain, rules.air_control);
      if (speed < 0) gain = scaled(gain, rules.turning);
      body.vx = direction * std::min(speed + gain, top);
    } else if (body.is_standing()) {
      body.vx = direction * toward(speed, top, rules.braking);
    }
    if (std::abs(body.vx) < rules.stop_speed) body.vx = 0;
  }
};

}  // namespace leeway
