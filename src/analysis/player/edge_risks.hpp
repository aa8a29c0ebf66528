#pragma once

// What mistiming each move of a roadmap would cost. It takes no simulation: a jump that is late is
// the same jump from a node further on, and one whose turn is late is another edge of its node.

#include <span>
#include <vector>

#include "analysis/player/prices.hpp"
#include "analysis/player/roadmap.hpp"

namespace leeway {

/// A cost to go for each node of a roadmap, in lives.
struct Values {
  /// Where the roadmap has no way to the goal, it is at least this.
  static constexpr double hopeless = 10'000;

  /// Also for the numbers that stand in for a node's.
  [[nodiscard]] double of(int node) const {
    if (node >= 0) return by_node[node];
    return node == Roadmap::goal ? 0 : hopeless * hopeless;
  }

  std::vector<double> by_node;
};

/// One for each edge, node after node, if `values` are what it costs to go on from each outcome.
std::vector<float> edge_risks(const Roadmap& roadmap, const Values& values,
                              const MovePrices& prices, const Reflexes& reflexes,
                              const AnyGame& game);

}  // namespace leeway
