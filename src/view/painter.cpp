#include "view/painter.hpp"

#include <cmath>
#include <shaders.hpp>

namespace leeway {

Painter::Painter() : marks_(shaders::mark_frag), actors_(shaders::actor_frag) {}

void Painter::set_level(const Level& level, bool is_top_down) {
  tiles_.set_level(level, is_top_down);
  level_height_ = level.height();
  wrap_width_ = level.wrap_width();
  is_top_down_ = is_top_down;
}

void Painter::begin_drawing(const Palette& palette, float canvas_height, float pixel_ratio) {
  counts_ = {};
  palette_ = palette;
  canvas_height_ = canvas_height;
  pass_.pixel_ratio = pixel_ratio;
  const Colour page = to_colour(palette.page);
  glClearColor(page.red, page.green, page.blue, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
}

void Painter::begin_pass(const Viewport& viewport) {
  const auto device = [&](float px) {
    return static_cast<int>(std::lround(px * pass_.pixel_ratio));
  };
  const int left = device(viewport.left);
  const int bottom = device(canvas_height_ - viewport.top - viewport.height);
  glViewport(left, bottom, device(viewport.left + viewport.width) - left,
             device(canvas_height_ - viewport.top) - bottom);
  pass_.viewport = viewport;
  tiles_.draw(pass_, palette_);
  count(1);
}

void Painter::draw_lines(const LineSet& lines, const LineStyle& style) {
  draw_lines(lines.between(viewport().x, viewport().right()), style);
}

void Painter::draw_lines(std::span<const LineSet::Piece> pieces, const LineStyle& style) {
  lines_.draw(pass_, pieces, style);
  count(pieces.size());
}

void Painter::draw_marks() {
  count(marks_.flush(pass_, palette_.sky_top));
}

void Painter::draw_actors() {
  count(actors_.flush(pass_, palette_.sky_top));
}

void Painter::count(std::size_t quads) {
  counts_.calls += quads > 0 ? 1 : 0;
  counts_.quads += static_cast<int>(quads);
}

}  // namespace leeway
