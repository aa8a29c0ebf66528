#pragma once

// Where in a level the simulated players of a rating die, and why.

#include <string>
#include <vector>

#include "analysis/difficulty/rating.hpp"
#include "core/level/level.hpp"

namespace leeway {

/// The share of the players who get to each stretch of the level that die in it.
struct Strip {
  /// Whether the stretches are rows, as in a level that is taller than wide, or columns.
  bool is_vertical = false;
  int tiles_a_stretch = 2;
  std::vector<double> risks;
};

Strip strip_of(const Rating& rating, const Level& level);

struct Spot {
  Cell cell;
  Cause cause = Cause::Pit;
  /// The share of the players who get there that die there.
  double risk = 0;
  /// "a gap of 5 tiles: most jump and fall short"
  std::string reason;
};

/// Up to five, the riskiest first.
std::vector<Spot> hardest_spots(const Rating& rating, const Level& level);

}  // namespace leeway
