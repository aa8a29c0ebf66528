#pragma once

#include <utility>

#include "games/profile/mechanics/mechanic.hpp"
#include "games/profile/mechanics/walking.hpp"

namespace leeway {

/// A level burst of speed, once between landings.
struct Dash : Mechanic {
  struct Constants {
    Fixed dash_speed = 0;
    int dash_time = 0;
    int dash_rest = 0;

    [[nodiscard]] bool can_dash() const { return dash_speed > 0; }
  };

  template <class M>
  static constexpr std::array keys{
      speed("dash_speed", &M::dash_speed, 0,
            "The speed of a level dash in the direction held, once between landings. 0: no dash."),
      frames("dash_time", &M::dash_time, 10, "How long a dash lasts."),
      frames("dash_rest", &M::dash_rest, 30, "The wait after a dash before the next."),
  };

  static void check(const Constants& rules) {
    require(!rules.can_dash() || rules.dash_time > 0, "dash_speed needs a dash_time above 0");
  }

  static void declare(const Constants& rules, Profile& profile) {
    profile.buttons.set(Button::Dash, rules.can_dash());
  }

  static bool escapes_envelope(const Constants& rules) { return rules.can_dash(); }
  static Fixed throw_speed(const Constants& rules) { return rules.dash_speed; }

  static bool is_worth_pressing(const auto& motion, const Body& body, Button button) {
    return button == Button::Dash && is_ready(motion.rules(), body);
  }

  static void on_press(const Constants& rules, Body& body, Button button) {
    if (button == Button::Dash) body.wants_dash = rules.can_dash();
  }

  static void begin_frame(const auto& motion, Body& body) {
    const auto& rules = motion.rules();
    if (!rules.can_dash()) return;
    const bool was_dashing = is_dashing(rules, body);
    count_down(body.dash_timer);
    if (was_dashing && !is_dashing(rules, body)) {
      const Fixed top_speed = Walking::top_speed(rules, body);
      body.vx = std::clamp(body.vx, -top_speed, top_speed);
    }
    if (std::exchange(body.wants_dash, false) && is_ready(rules, body)) {
      body.dash_timer = rules.dash_time + rules.dash_rest;
      body.has_dashed = true;
      body.vx = body.steering() * rules.dash_speed;
      body.vy = 0;
      body.end_jump();
    }
  }

  static bool overrides_motion(const Constants& rules, const Body& body) {
    return is_dashing(rules, body);
  }
  static void refresh(Body& body) { body.has_dashed = false; }

  static bool is_dashing(const Constants& rules, const Body& body) {
    return body.dash_timer > rules.dash_rest;
  }

 private:
  static bool is_ready(const Constants& rules, const Body& body) {
    return rules.can_dash() && body.dash_timer == 0 && !body.has_dashed && body.steering() != 0 &&
           body.footing != Footing::Ladder;
  }
};

}  // namespace leeway
