#pragma once

#include <optional>

#include "core/level/area.hpp"
#include "core/level/course.hpp"
#include "games/profile.hpp"

namespace leeway {

/// The jump that would lead on from the area reached, and what the best jump lacks for it.
struct Obstacle {
  Cell from;
  Cell to;
  /// In tiles. If both are 0 the jump is within reach, and something else stood in the way.
  double too_high = 0;
  double too_far = 0;
};

/// Of the jumps from a floor in the area to a floor outside it that is nearer the goal, the one
/// that lacks the least. It is an estimate, for explaining a verdict. Empty if there is no such
/// floor.
std::optional<Obstacle> find_obstacle(const Course& course, const Profile& profile,
                                      const Area& area);

}  // namespace leeway
