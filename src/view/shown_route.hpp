#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "analysis/playback/run.hpp"
#include "view/line_layer.hpp"

namespace leeway {

/// Which ghosts a route gets.
struct GhostChoice {
  GhostKind kind = GhostKind::None;
  Noise noise;
  /// Every run, instead of a small sample.
  bool has_every_run = false;
};

/// A route and its ghosts, played once and kept ready to draw. Positions are in tiles.
struct ShownRoute : PlayedRoute {
  /// Plays no ghosts yet: all at once, they could hold up the page.
  ShownRoute(const AnyGame& game, const Replay& replay, const GhostChoice& choice);

  /// Asks for the ghosts of another timing error, in milliseconds. The old ones show until the new
  /// have all been played, so that a slider makes nothing flicker.
  void retime(double timing_error);

  [[nodiscard]] bool lacks_ghosts() const;
  void play_next_ghost();

  Run run;
  GhostSample sample;
  int tile_px = 1;
  int wrap_width = 0;
  LineSet line;
  LineSet ghost_lines;

  std::string label;
  bool is_visible = true;
  /// It answers a question that the user has since changed.
  bool is_stale = false;

 private:
  void add_ghost(std::vector<Trail>& trails, LineSet& lines) const;

  /// It waits until the ghosts under way are complete.
  std::optional<double> next_timing_error_;
  std::vector<Trail> next_ghosts_;
  LineSet next_ghost_lines_;
};

using RouteSlots = std::array<std::optional<ShownRoute>, route_slots>;

}  // namespace leeway
