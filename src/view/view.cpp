#include "view/view.hpp"

#include <chrono>
#include <utility>

#include "view/route_drawing.hpp"
#include "view/search_drawing.hpp"

namespace leeway {

View::View() {
  restore_graphics();
}

void View::set_level(Level level, bool is_top_down) {
  is_top_down_ = is_top_down;
  level_ = std::make_shared<const Level>(std::move(level));
  routes_ = {};
  if (painter_) painter_->set_level(*level_, is_top_down_);
}

void View::set_route(int slot, const RouteSource& source) {
  const AnyGame game = make_game({level_, source.start, source.goal}, find_profile(source.physics));
  routes_.at(slot).emplace(game, source.inputs, source.ghosts, source.noise);
}

void View::style_route(int slot, const std::string& label, bool is_visible, bool is_stale) {
  if (std::optional<ShownRoute>& route = routes_.at(slot)) {
    route->label = label;
    route->is_visible = is_visible;
    route->is_stale = is_stale;
  }
}

Point View::position(int slot, double frame) const {
  const std::optional<ShownRoute>& route = routes_.at(slot);
  return route ? position_at(route->trail, frame) : Point{};
}

int View::ghost_count(int slot) const {
  const std::optional<ShownRoute>& route = routes_.at(slot);
  return route ? static_cast<int>(route->ghosts.size()) : 0;
}

void View::draw(const Shot& shot) {
  if (!painter_ || !level_) return;
  if (!shot.inspector) inspector_.reset();
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    if (inspector_) Inspector::handle(event);
  }

  const auto began = std::chrono::steady_clock::now();
  painter_->begin_drawing(palette_, window_.height(), window_.pixel_ratio());
  for (const Pane& pane : shot.panes) {
    if (pane.viewport.height > 0) draw_pane(*painter_, pane, shot);
  }
  if (shot.minimap.height > 0) draw_minimap(*painter_, shot);
  const std::chrono::duration<float, std::milli> took = std::chrono::steady_clock::now() - began;

  if (shot.inspector) {
    if (!inspector_) inspector_.emplace(window_);
    inspector_->record_drawing(painter_->counts(), took.count());
    inspector_->draw(shot, routes_, *level_, palette_);
  }
}

void View::draw_pane(Painter& painter, const Pane& pane, const Shot& shot) const {
  painter.begin_pass(pane.viewport);
  const ShownSearch* const search = search_at(pane.search);
  if (search != nullptr) draw_searched_nodes(painter, *search, pane.search);
  draw_markers(painter, shot.markers);
  if (shot.routes) {
    draw_routes(painter, routes_, shot);
  } else if (search != nullptr) {
    draw_search_focus(painter, *search, pane.search);
  }
}

void View::draw_minimap(Painter& painter, const Shot& shot) const {
  painter.begin_pass(shot.minimap);
  if (shot.routes) {
    draw_routes_on_minimap(painter, routes_, shot);
    return;
  }
  for (const Pane& pane : shot.panes) {
    if (const ShownSearch* const search = search_at(pane.search)) {
      draw_search_on_minimap(painter, *search, pane.search);
    }
  }
}

const ShownSearch* View::search_at(const SearchMoment& moment) const {
  if (moment.slot < 0) return nullptr;
  const ShownSearch& search = searches_.at(moment.slot);
  return moment.nodes <= search.x.size() ? &search : nullptr;
}

void View::release_graphics() {
  inspector_.reset();
  painter_.reset();
}

void View::restore_graphics() {
  painter_.emplace();
  if (level_) painter_->set_level(*level_, is_top_down_);
}

}  // namespace leeway
