#pragma once

#include "view/line_layer.hpp"
#include "view/mark_layer.hpp"
#include "view/shown_route.hpp"
#include "view/tile_layer.hpp"

namespace leeway {

struct DrawCounts {
  int calls = 0;
  int quads = 0;
};

/// Draws a level with its routes. It holds every WebGL object except the Inspector's.
class Renderer {
 public:
  void set_level(const Level& level);

  /// `canvas_height` is in CSS pixels.
  DrawCounts draw(const Shot& shot, const RouteSlots& routes, const Palette& palette,
                  float canvas_height, float pixel_ratio);

 private:
  /// A visible route with the look of its slot.
  struct Painted {
    const ShownRoute* shown = nullptr;
    Rgb rgb = 0;
    float dash = 0;
    float gap = 0;

    [[nodiscard]] Colour colour(float alpha = 1) const {
      return to_colour(rgb, shown->is_stale ? 0.3F * alpha : alpha);
    }
  };

  void draw_main(const Shot& shot);
  void draw_minimap(const Shot& shot);

  void add_markers(const Markers& markers);
  void add_inputs(const Painted& route);
  void add_deaths(const Painted& route, float half_size);
  void add_ghosts(const Painted& route, double frame);
  void add_player(const Painted& route, double frame);
  [[nodiscard]] Mark body_mark(const Painted& route, Shape shape, Point centre, float alpha) const;

  void begin_pass(const Viewport& viewport, float canvas_height);
  void draw_lines(const LineSet& lines, const LineStyle& style);
  void draw_marks();
  void count(std::size_t quads);

  TileLayer tiles_;
  LineLayer lines_;
  MarkLayer marks_;
  int level_height_ = 0;

  // These last for one drawing.
  Pass pass_;
  Palette palette_;
  std::vector<Painted> routes_;
  DrawCounts counts_;
};

}  // namespace leeway
