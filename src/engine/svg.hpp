#pragma once

#include <span>
#include <string>

#include "analysis/playback/ghosts.hpp"
#include "engine/setup.hpp"

namespace leeway {

struct PicturedRoute {
  std::string label;
  Replay inputs;
  /// Picks the colour and the dashes, as the route's place in a scene does on the page.
  int style = 0;
};

/// A self-contained picture of the whole level with routes, their inputs and their ghosts.
/// `failure` is the result of a "solve" that found no route, and `heat` that of a "survey" or
/// a "describe_heat".
/// Either may be null.
std::string draw_svg(const Setup& setup, std::span<const PicturedRoute> routes, GhostKind ghosts,
                     const Json& failure, const Json& heat);

}  // namespace leeway
