#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "playback/run.hpp"
#include "view/line_layer.hpp"

namespace leeway {

/// A route and its ghosts, played once and kept ready to draw. Positions are in tiles.
struct ShownRoute : PlayedRoute {
  ShownRoute(const AnyGame& game, const Replay& replay, GhostKind ghost_kind, Noise noise);

  Run run;
  LineSet line;
  LineSet living_ghost_lines;
  LineSet dead_ghost_lines;

  std::string label;
  bool is_visible = true;
  /// It answers a question that the user has since changed.
  bool is_stale = false;
};

using RouteSlots = std::array<std::optional<ShownRoute>, route_slots>;

}  // namespace leeway
