#pragma once

// The start and goal of a level whose file marks neither.

#include "level/course.hpp"

namespace leeway {

/// The lowest floor near the left edge, and of those the leftmost. Taking the lowest avoids the
/// roof of an underground level; floors sealed inside scenery are passed over.
/// Throws InputError if the level has no floor at all.
Cell guess_start(const Level& level);

/// The last column, at any height.
Goal guess_goal(const Level& level);

}  // namespace leeway
