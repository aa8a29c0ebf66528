#pragma once

// The parameters of Tremblay, Borodovski and Verbrugge's searches. Lengths are in tiles.

#include <cstdint>

namespace leeway {

struct MctsSettings {
  /// UCT's constant.
  double exploration = 0;
  /// The side of the visit grid's cells, and how many nodes one of them may hold.
  double density = 1;
  int visit_limit = 1;
};

enum class LocalPlanner : std::uint8_t { AStar, Mcts };

struct RrtSettings {
  LocalPlanner local_planner = LocalPlanner::AStar;
  /// The expansions that it may make for each sample.
  int local_nodes = 1;
  double min_distance = 0;
  double max_distance = 0;
  /// The share of samples that are the goal.
  double goal_bias = 0;
  /// The tiles that a second counts as. At 0, samples and distances ignore time.
  double time_weight = 0;
};

}  // namespace leeway
