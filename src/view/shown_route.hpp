#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "playback/ghosts.hpp"
#include "view/line_layer.hpp"

namespace leeway {

/// A route and its ghosts, played once and kept ready to draw. Positions are in tiles.
struct ShownRoute : PlayedRoute {
  ShownRoute(const AnyGame& game, const Replay& replay, GhostKind ghost_kind, Noise noise);

  /// Half the body's width and height.
  Point half_body;
  /// The exact state after a number of frames, up to the route's last.
  std::function<std::vector<Fact>(int)> describe;

  LineSet line;
  LineSet living_ghost_lines;
  LineSet dead_ghost_lines;

  std::string label;
  bool is_visible = true;
  /// It answers a question that the user has since changed.
  bool is_stale = false;
};

using RouteSlots = std::array<std::optional<ShownRoute>, route_slots>;

/// Where a run is at a time that may lie between frames. After its end it stays put.
Point position_at(const Trail& trail, double frame);

}  // namespace leeway
