#include "view/renderer.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace leeway {
namespace {

struct Dashes {
  float dash = 0;
  float gap = 0;
};

/// By slot, in pixels, so that routes differ by more than colour. The page's swatches match.
constexpr std::array<Dashes, route_slots> slot_dashes{{{6, 7}, {0, 0}, {0, 6}, {14, 7}}};
/// The solid line goes first, so that it shows through the gaps of the others.
constexpr std::array<int, route_slots> drawing_order{1, 3, 0, 2};

constexpr float route_width_px = 2.6F;

float facing_of(const Trail& trail, double frame) {
  const double step = position_at(trail, frame + 1).x - position_at(trail, frame).x;
  if (step == 0) return 0;
  return step > 0 ? 1 : -1;
}

}  // namespace

void Renderer::set_level(const Level& level) {
  tiles_.set_level(level);
  level_height_ = level.height();
}

DrawCounts Renderer::draw(const Shot& shot, const RouteSlots& routes, const Palette& palette,
                          float canvas_height, float pixel_ratio) {
  counts_ = {};
  palette_ = palette;
  pass_.pixel_ratio = pixel_ratio;
  routes_.clear();
  for (const int slot : drawing_order) {
    const std::optional<ShownRoute>& route = routes.at(slot);
    if (!route || !route->is_visible) continue;
    const Dashes dashes = slot_dashes.at(slot);
    routes_.push_back({&*route, palette.routes.at(slot), dashes.dash, dashes.gap});
  }

  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
  begin_pass(shot.main, canvas_height);
  draw_main(shot);
  if (shot.minimap.height > 0) {
    begin_pass(shot.minimap, canvas_height);
    draw_minimap(shot);
  }
  return counts_;
}

void Renderer::draw_main(const Shot& shot) {
  for (const Painted& route : routes_) {
    if (!shot.trails) break;
    // The rare ghost that dies must show beside the crowd that does not.
    draw_lines(route.shown->living_ghost_lines, {.colour = route.colour(0.07F)});
    draw_lines(route.shown->dead_ghost_lines, {.colour = route.colour(0.17F)});
  }
  // Routes thicken with large tiles, so that they stay clear of their ghosts on a projector.
  const float weight = std::clamp(shot.main.scale_x / 24, 1.0F, 1.5F);
  for (const Painted& route : routes_) {
    draw_lines(route.shown->line,
               {route.colour(), weight * route_width_px, weight * route.dash, weight * route.gap});
  }

  add_markers(shot.markers);
  for (const Painted& route : routes_) {
    add_inputs(route);
    if (shot.deaths) add_deaths(route, 4);
    if (shot.bodies) add_ghosts(route, shot.frame);
  }
  for (const Painted& route : routes_) add_player(route, shot.frame);
  draw_marks();
}

void Renderer::draw_minimap(const Shot& shot) {
  for (const Painted& route : routes_) {
    draw_lines(route.shown->line, {.colour = route.colour(0.8F)});
    if (shot.deaths) add_deaths(route, 1.5F);
  }
  for (const Painted& route : routes_) {
    marks_.add({.centre = position_at(route.shown->trail, shot.frame),
                .half_width = 3.5F,
                .colour = route.colour()});
  }
  const Markers& markers = shot.markers;
  marks_.add({.shape = Shape::Flag,
              .centre = {markers.goal_col + 0.0, markers.goal_row - 1.0},
              .half_width = 7,
              .colour = to_colour(palette_.goal)});
  draw_marks();
}

void Renderer::add_markers(const Markers& markers) {
  const Viewport& viewport = pass_.viewport;
  const float tile = viewport.scale_x;
  marks_.add({.shape = Shape::Frame,
              .centre = {markers.start_col + 0.5, markers.start_row + 0.55},
              .half_width = 0.45F * tile,
              .colour = to_colour(palette_.ink, 0.75F)});

  const double pole_x = markers.goal_col + (markers.is_finish_line ? 0 : 0.5);
  const double floor_y = markers.goal_row + 1;
  if (markers.is_finish_line) {
    marks_.add({.shape = Shape::FinishLine,
                .centre = {pole_x, viewport.y + viewport.height / tile / 2},
                .half_width = 0.75F,
                .half_height = viewport.height / 2,
                .colour = to_colour(palette_.goal, 0.55F)});
  }
  marks_.add({.shape = Shape::Flag,
              .centre = {pole_x, floor_y - 1},
              .half_width = 0.9F * tile,
              .half_height = tile,
              .colour = to_colour(palette_.goal)});
}

void Renderer::add_inputs(const Painted& route) {
  const float radius = std::clamp(0.17F * pass_.viewport.scale_x, 2.5F, 5.0F);
  for (const Input& input : route.shown->route.inputs) {
    marks_.add({.shape = input.action.is_press ? Shape::Dot : Shape::Ring,
                .centre = route.shown->trail.positions[input.frame],
                .half_width = radius,
                .colour = route.colour()});
  }
}

void Renderer::add_deaths(const Painted& route, float half_size) {
  // A body dies below the level, so its mark moves up into view.
  const double lowest = level_height_ - 0.25;
  for (const Trail& ghost : route.shown->ghosts) {
    if (ghost.outcome != Outcome::Dead) continue;
    const Point death = ghost.positions.back();
    marks_.add({.shape = Shape::Cross,
                .centre = {death.x, std::min(death.y, lowest)},
                .half_width = half_size,
                .colour = route.colour(0.8F)});
  }
}

void Renderer::add_ghosts(const Painted& route, double frame) {
  for (const Trail& ghost : route.shown->ghosts) {
    const bool has_ended = frame >= static_cast<double>(ghost.positions.size());
    if (has_ended && ghost.outcome == Outcome::Dead) continue;
    marks_.add(body_mark(route, Shape::Ghost, position_at(ghost, frame), 0.13F));
  }
}

void Renderer::add_player(const Painted& route, double frame) {
  const Trail& trail = route.shown->trail;
  Mark player = body_mark(route, Shape::Player, position_at(trail, frame), 1);
  player.facing = facing_of(trail, frame);
  marks_.add(player);
}

Mark Renderer::body_mark(const Painted& route, Shape shape, Point centre, float alpha) const {
  const Profile& profile = route.shown->profile;
  const float half_px_per_unit = pass_.viewport.scale_x / one_tile / 2;
  return {
      .shape = shape,
      .centre = centre,
      .half_width = static_cast<float>(profile.body_width) * half_px_per_unit,
      .half_height = static_cast<float>(profile.body_height) * half_px_per_unit,
      .colour = route.colour(alpha),
  };
}

void Renderer::begin_pass(const Viewport& viewport, float canvas_height) {
  const auto device = [&](float px) {
    return static_cast<int>(std::lround(px * pass_.pixel_ratio));
  };
  const int bottom = device(canvas_height - viewport.top - viewport.height);
  glViewport(0, bottom, device(viewport.width), device(canvas_height - viewport.top) - bottom);
  pass_.viewport = viewport;
  tiles_.draw(pass_, palette_);
  count(1);
}

void Renderer::draw_lines(const LineSet& lines, const LineStyle& style) {
  count(lines_.draw(pass_, lines, style));
}

void Renderer::draw_marks() {
  count(marks_.flush(pass_, palette_.sky_top));
}

void Renderer::count(std::size_t quads) {
  counts_.calls += quads > 0 ? 1 : 0;
  counts_.quads += static_cast<int>(quads);
}

}  // namespace leeway
