#pragma once

#include <span>
#include <vector>

#include "analysis/planning/cost_to_go.hpp"

namespace leeway {

/// Where a section of the way ends.
struct Gate {
  /// The tiles that are left from there. A player passes by standing nearer than this.
  double tiles_left = 0;
  bool is_checkpoint = false;
  /// The first in which the known way stands past it, or else that way's last.
  int frame = 0;
};

/// As far as the table knows.
double tiles_left(const CostToGo& table, const AnyGame& game, const Gait& gait);

/// One every 16 tiles, and one at each checkpoint that the way passes. The last is the
/// goal, which only reaching it passes.
std::vector<Gate> gates_along(std::span<const AnyState> way, const CostToGo& table,
                              const AnyGame& game);

}  // namespace leeway
