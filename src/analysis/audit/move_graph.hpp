#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "core/level/tile.hpp"

namespace leeway {

/// Which kinds of state lead to which, and so where a player is not yet lost.
class MoveGraph {
 public:
  /// `footing` is the cell that it stands in, if it stands. Returns its number.
  int add_node(std::optional<Cell> footing);
  void add_move(int from, int to) { moves_.emplace_back(to, from); }
  /// From this node the level can be finished, or begun again.
  void mark_way_out(int node) { nodes_[node].has_way_out = true; }

  /// Complete only after `dead_ends`.
  [[nodiscard]] bool has_way_out(int node) const { return nodes_[node].has_way_out; }
  [[nodiscard]] int size() const { return static_cast<int>(nodes_.size()); }

  /// The cells that are stood in, but only by nodes that lead to no way out. Standing in one of
  /// `safe` is a way out too. In the order in which they were first stood in.
  [[nodiscard]] std::vector<Cell> dead_ends(const std::vector<Cell>& safe);

  /// Of the cells that are stood in. Empty if there is none.
  [[nodiscard]] std::optional<Cell> footing_nearest_to(Cell cell) const;

 private:
  struct Node {
    std::optional<Cell> footing;
    bool has_way_out = false;
  };

  void spread_ways_out();

  std::vector<Node> nodes_;
  /// Where each leads, and then where it is from.
  std::vector<std::pair<int, int>> moves_;
  std::size_t sorted_moves_ = 0;
};

}  // namespace leeway
