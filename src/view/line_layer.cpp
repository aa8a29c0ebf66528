#include "view/line_layer.hpp"

#include <algorithm>
#include <shaders.hpp>

namespace leeway {
namespace {

/// In tiles: about half a pixel at an ordinary zoom.
constexpr double tolerance = 0.015;
constexpr float longest_piece = 6;

}  // namespace

void LineSet::add(const std::vector<std::span<const Point>>& paths, float opacity) {
  const std::ptrdiff_t sorted = std::ssize(pieces_);
  for (const std::span<const Point> path : paths) {
    const std::vector<Point> points = simplify(path, tolerance, longest_piece);
    double along = 0;
    for (std::size_t index = 1; index < points.size(); ++index) {
      const Point from = points[index - 1];
      const Point to = points[index];
      pieces_.push_back({static_cast<float>(from.x), static_cast<float>(from.y),
                         static_cast<float>(to.x), static_cast<float>(to.y),
                         static_cast<float>(along), opacity});
      along += distance(from, to);
    }
  }
  const auto added = pieces_.begin() + sorted;
  std::ranges::stable_sort(added, pieces_.end(), {}, &Piece::from_x);
  std::ranges::inplace_merge(pieces_, added, {}, &Piece::from_x);
}

std::span<const LineSet::Piece> LineSet::between(float left, float right) const {
  return {std::ranges::lower_bound(pieces_, left - longest_piece, {}, &Piece::from_x),
          std::ranges::upper_bound(pieces_, right + longest_piece, {}, &Piece::from_x)};
}

LineLayer::LineLayer() : program_(shaders::line_vert, shaders::line_frag) {}

void LineLayer::draw(const Pass& pass, std::span<const LineSet::Piece> pieces,
                     const LineStyle& style) {
  if (pieces.empty()) return;
  const Colour& colour = style.colour;
  program_.use(pass);
  glUniform4f(program_.uniform("u_colour"), colour.red, colour.green, colour.blue, colour.alpha);
  glUniform1f(program_.uniform("u_width"), style.width);
  glUniform1f(program_.uniform("u_cap"), colour.alpha < 1 ? 0 : 1);
  glUniform2f(program_.uniform("u_dash"), style.dash, style.gap);
  buffer_.draw(pieces);
}

}  // namespace leeway
