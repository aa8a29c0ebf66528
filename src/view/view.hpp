#pragma once

// The picture on the page. It plays the replays that it is given and draws them; it never searches.
// The page owns the camera and the clock, and asks for one drawing at a time.

#include <memory>
#include <optional>
#include <string>

#include "view/inspector.hpp"
#include "view/renderer.hpp"
#include "view/shown_route.hpp"
#include "view/window.hpp"

namespace leeway {

/// A replay, and all that decides how it and its ghosts play on the current level.
struct RouteSource {
  std::string physics;
  Cell start;
  Goal goal;
  Replay inputs;
  GhostKind ghosts = GhostKind::None;
  Noise noise;
};

class View {
 public:
  View();

  void set_palette(const Palette& palette) { palette_ = palette; }
  /// Also clears the routes.
  void set_level(Level level);
  void set_route(int slot, const RouteSource& source);
  void clear_route(int slot) { routes_.at(slot).reset(); }
  void style_route(int slot, const std::string& label, bool is_visible, bool is_stale);

  /// In tiles. The origin if the slot is empty.
  [[nodiscard]] Point position(int slot, double frame) const;
  [[nodiscard]] int ghost_count(int slot) const;
  [[nodiscard]] bool wants_pointer() const { return inspector_ && Inspector::wants_pointer(); }

  void draw(const Shot& shot);

  /// For a lost WebGL context. The level and routes are kept, and drawn again once it is restored.
  void release_graphics();
  void restore_graphics();

 private:
  Window window_;
  std::optional<Renderer> renderer_;
  /// Exists only while it is shown.
  std::optional<Inspector> inspector_;
  Palette palette_;
  std::shared_ptr<const Level> level_;
  RouteSlots routes_;
};

}  // namespace leeway
