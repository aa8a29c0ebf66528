#pragma once

#include <span>
#include <vector>

#include "base/geometry.hpp"
#include "view/gl.hpp"

namespace leeway {

/// Paths in tiles, cut into short straight pieces and sorted from left to right, so that a
/// drawing touches only the pieces in view.
class LineSet {
 public:
  struct Piece {
    float from_x = 0;
    float from_y = 0;
    float to_x = 0;
    float to_y = 0;
    /// The path's length before this piece.
    float along = 0;
  };

  LineSet() = default;
  explicit LineSet(const std::vector<std::span<const Point>>& paths);

  /// The pieces that may show between two x positions.
  [[nodiscard]] std::span<const Piece> between(float left, float right) const;

 private:
  std::vector<Piece> pieces_;
};

struct LineStyle {
  Colour colour;
  float width = 1;
  float dash = 0;
  float gap = 0;
};

/// Draws line sets. It sends only the pieces in view to the GPU, and keeps none there.
class LineLayer {
 public:
  LineLayer();

  /// Returns the number of pieces drawn.
  std::size_t draw(const Pass& pass, const LineSet& lines, const LineStyle& style);

 private:
  GlProgram program_;
  QuadBuffer buffer_{4, 1};
};

}  // namespace leeway
