#include "view/view.hpp"

#include <chrono>
#include <utility>

namespace leeway {

View::View() {
  restore_graphics();
}

void View::set_level(Level level) {
  level_ = std::make_shared<const Level>(std::move(level));
  routes_ = {};
  if (renderer_) renderer_->set_level(*level_);
}

void View::set_route(int slot, const RouteSource& source) {
  const Platformer game({level_, source.start, source.goal}, find_profile(source.physics));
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
  if (!renderer_ || !level_) return;
  if (!shot.inspector) inspector_.reset();
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    if (inspector_) Inspector::handle(event);
  }

  const auto began = std::chrono::steady_clock::now();
  const DrawCounts counts =
      renderer_->draw(shot, routes_, palette_, window_.height(), window_.pixel_ratio());
  const std::chrono::duration<float, std::milli> took = std::chrono::steady_clock::now() - began;

  if (shot.inspector) {
    if (!inspector_) inspector_.emplace(window_);
    inspector_->record_drawing(counts, took.count());
    inspector_->draw(shot, routes_, *level_, palette_);
  }
}

void View::release_graphics() {
  inspector_.reset();
  renderer_.reset();
}

void View::restore_graphics() {
  renderer_.emplace();
  if (level_) renderer_->set_level(*level_);
}

}  // namespace leeway
