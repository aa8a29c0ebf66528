#pragma once

// What can be seen from a place on a top-down map: a cone ahead, and the tiles within arm's reach.

#include <vector>

#include "core/base/geometry.hpp"
#include "core/level/level.hpp"

namespace leeway {

/// In tiles.
inline constexpr int sight_range = 14;

/// The open tiles in view, and the walls beside them. `eye` is in tiles; `facing` has length 1.
std::vector<Cell> cells_in_sight(const Level& level, Point eye, Point facing);

/// A direction of length 1 after one frame of turning toward another, of any length.
Point turned_toward(Point facing, Point wanted);

inline Point middle_of(Cell cell) {
  return {cell.col + 0.5, cell.row + 0.5};
}

}  // namespace leeway
