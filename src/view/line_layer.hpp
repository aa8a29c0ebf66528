#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/base/geometry.hpp"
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
    /// Multiplies the style's.
    float opacity = 1;
    std::array<float, 2> padding{};
  };

  void add(const std::vector<std::span<const Point>>& paths, float opacity = 1);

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

class LineLayer {
 public:
  LineLayer();

  void draw(const Pass& pass, std::span<const LineSet::Piece> pieces, const LineStyle& style);

 private:
  GlProgram program_;
  QuadBuffer buffer_;
};

}  // namespace leeway
