#pragma once

// The parts from which every kind of search is drawn.

#include <algorithm>
#include <cmath>
#include <vector>

#include "view/painter.hpp"
#include "view/shown_search.hpp"

namespace leeway {

using Pieces = std::vector<LineSet::Piece>;

/// With a tile to spare.
inline bool is_in_view(const Viewport& viewport, float x, float y) {
  return x >= viewport.x - 1 && x <= viewport.right() + 1 && y >= viewport.y - 1 &&
         y <= viewport.bottom() + 1;
}

/// Adds the step that leads to a node.
inline void add_edge(Pieces& pieces, const ShownSearch& search, std::uint32_t node) {
  const std::uint32_t parent = search.parent[node];
  if (parent == ShownSearch::no_node) return;
  // A step that leaves by one side of a level and enters by the other has no line.
  if (search.wrap_width > 0 && 2 * std::abs(search.x[node] - search.x[parent]) > search.wrap_width)
    return;
  pieces.push_back({search.x[parent], search.y[parent], search.mid_x[node], search.mid_y[node]});
  pieces.push_back({search.mid_x[node], search.mid_y[node], search.x[node], search.y[node]});
}

inline Pieces path_to(const ShownSearch& search, std::uint32_t node) {
  Pieces pieces;
  for (; node != ShownSearch::no_node; node = search.parent[node]) add_edge(pieces, search, node);
  return pieces;
}

inline float dot_radius(const Painter& painter) {
  return std::clamp(0.09F * painter.viewport().scale_x, 2.0F, 5.0F);
}

}  // namespace leeway
