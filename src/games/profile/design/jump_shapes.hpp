#pragma once

#include <optional>

#include "games/profile.hpp"
#include "games/profile/design/arcs.hpp"

namespace leeway {

/// What the physics designer draws.
struct JumpShapes {
  Arc running;
  Arc standing;
  Arc tapped;
  /// Only with air jumps or a dash.
  std::optional<Arc> extended;
  int widest_gap = 0;
};

/// `profile` is from `with_mechanics`.
JumpShapes measure_jumps(const Profile& profile);

}  // namespace leeway
