#pragma once

#include <array>

#include "view/painter.hpp"
#include "view/shown_route.hpp"
#include "view/window.hpp"

namespace leeway {

/// The Dear ImGui window over the level: each route's exact state, hit boxes and drawing costs.
class Inspector {
 public:
  explicit Inspector(const Window& window);
  Inspector(const Inspector&) = delete;
  Inspector& operator=(const Inspector&) = delete;
  ~Inspector();

  static void handle(const SDL_Event& event);
  /// Whether the pointer is over the window or dragging it, and so not meant for the level.
  [[nodiscard]] static bool wants_pointer();

  void record_drawing(DrawCounts counts, float cpu_ms);
  void draw(const Shot& shot, const RouteSlots& routes, const Level& level, const Palette& palette);

 private:
  void show_drawing_costs() const;

  bool shows_hit_boxes_ = true;
  DrawCounts counts_;
  /// A ring of recent drawings.
  std::array<float, 120> cpu_ms_{};
  std::size_t drawings_ = 0;
};

}  // namespace leeway
