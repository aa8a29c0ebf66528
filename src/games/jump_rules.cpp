#include "games/jump_rules.hpp"

#include <cstdint>

namespace leeway {

std::array<JumpTier, 3> jump_tiers(const Mechanics& rules) {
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

Fixed sideways_speed_limit(const Mechanics& rules) {
  const Fixed thrown = std::max(
      {rules.dash_speed, rules.climb_speed, rules.can_wall_jump() ? rules.wall_kick_speed : 0});
  // A speed that one button gave can carry over to the other, so drag settles on the greater gain.
  Fixed carried = std::max({thrown, rules.walk_speed, rules.run_speed});
  Fixed gain = 0;
  if (rules.walk_speed == 0) gain = rules.walk_acceleration;
  if (rules.run_speed == 0) gain = std::max(gain, rules.run_acceleration);
  if (gain == 0) return carried;
  carried = std::max({carried, thrown + gain, scaled(gain, rules.turning)});
  const std::int64_t settled = std::int64_t{gain} * whole_factor / (whole_factor - rules.drag) + 1;
  return static_cast<Fixed>(
      std::clamp<std::int64_t>(settled, std::min(carried, max_speed), max_speed));
}

}  // namespace leeway
