#pragma once

// The places where the simulated players of a rating die most, and why.

#include <string>
#include <vector>

#include "analysis/difficulty/rating.hpp"
#include "core/level/level.hpp"

namespace leeway {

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
