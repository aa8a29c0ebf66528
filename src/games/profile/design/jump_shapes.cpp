#include "games/profile/design/jump_shapes.hpp"

namespace leeway {

JumpShapes measure_jumps(const Profile& profile) {
  const Mechanics rules = make_mechanics(profile.values);
  JumpShapes shapes{.running = measure_arc(rules, JumpStyle::Running),
                    .standing = measure_arc(rules, JumpStyle::Standing),
                    .tapped = measure_arc(rules, JumpStyle::Tapped),
                    .widest_gap = widest_gap(rules)};
  if (rules.air_jumps > 0 || rules.can_dash())
    shapes.extended = measure_arc(rules, JumpStyle::Extended);
  return shapes;
}

}  // namespace leeway
