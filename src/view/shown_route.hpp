#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "game/platformer.hpp"
#include "playback/ghosts.hpp"
#include "view/line_layer.hpp"

namespace leeway {

/// A route and its ghosts, played once and kept ready to draw. Positions are in tiles.
struct ShownRoute {
  ShownRoute(const Platformer& game, const Replay& replay, GhostKind ghost_kind, Noise noise);

  Profile profile;
  Route route;
  std::vector<Platformer::State> states;
  Trail trail;
  std::vector<Trail> ghosts;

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
