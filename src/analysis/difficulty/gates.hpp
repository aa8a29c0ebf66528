#pragma once

#include <limits>
#include <span>
#include <vector>

#include "analysis/difficulty/stretch.hpp"
#include "analysis/planning/cost_to_go.hpp"

namespace leeway {

inline constexpr int section_tiles = 16;

/// Where a section of the way ends. The goal passes any.
struct Gate {
  /// A player passes by standing with fewer tiles left than this.
  double tiles_left = -std::numeric_limits<double>::infinity();
  /// Or by coming this far right, even in the air. What then becomes of them is the next section's.
  double x = std::numeric_limits<double>::infinity();
  bool is_checkpoint = false;
  /// The first in which the known way is past it, or else that way's last.
  int frame = 0;
};

/// One at each of the stretch's cuts, about one every 16 tiles, and one at each checkpoint that the
/// way passes. The game, the way and the table are the stretch's own.
std::vector<Gate> gates_along(const Stretch& stretch, const AnyGame& game,
                              std::span<const AnyState> way, const CostToGo& table);

}  // namespace leeway
