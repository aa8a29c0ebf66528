#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <vector>

#include "core/base/geometry.hpp"
#include "view/look.hpp"

namespace leeway {

enum class SearchKind : std::uint8_t { BestFirst, Mcts, Rrt };

/// The part of a recorded search that gets drawn, one element a node.
/// src/analysis/planning/recording.hpp explains the fields.
struct ShownSearch {
  static constexpr std::uint32_t no_node = std::numeric_limits<std::uint32_t>::max();

  SearchKind kind = SearchKind::BestFirst;
  std::vector<float> x;
  std::vector<float> y;
  std::vector<float> mid_x;
  std::vector<float> mid_y;
  std::vector<std::uint32_t> parent;
  std::vector<std::uint32_t> number;
  std::vector<std::uint32_t> replaced_by;
  std::vector<std::uint32_t> taken_at;
  std::vector<std::uint32_t> frames;
  std::vector<std::uint32_t> held;
  /// Above 0 for a node that is no part of the tree.
  std::vector<std::uint32_t> dropped;
  /// RRT's, one a step.
  std::vector<float> sample_x;
  std::vector<float> sample_y;
  /// MCTS's visit grid.
  float cell_tiles = 1;
  float visit_limit = 1;
  /// The level's.
  float wrap_width = 0;

  [[nodiscard]] Point position(std::uint32_t node) const { return {x[node], y[node]}; }
  [[nodiscard]] bool is_dropped(std::uint32_t node) const { return dropped[node] > 0; }
};

using SearchSlots = std::array<ShownSearch, route_slots>;

}  // namespace leeway
