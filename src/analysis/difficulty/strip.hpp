#pragma once

#include <vector>

#include "analysis/difficulty/rating.hpp"

namespace leeway {

/// The share of the players who get to each stretch of the level that die in it.
struct Strip {
  /// Whether the stretches are rows, as in a level that is taller than wide, or columns.
  bool is_vertical = false;
  int tiles_a_stretch = 1;
  std::vector<double> risks;

  /// The nearest to a place, which is in tiles.
  [[nodiscard]] int stretch_at(Point place) const;
};

/// Each death is spread over a few tiles, since so few cannot place the risk more finely.
Strip strip_of(const Rating& rating, const Level& level);

}  // namespace leeway
