#pragma once

// The files that the shared options ask for. Each function does nothing without its option.

#include "cli/usage/options.hpp"
#include "engine/pictures/draw.hpp"

namespace leeway {

/// Writes --svg, with the ghosts of --ghosts and any heat map.
void draw_if_asked(const Options& options, DrawRequest request,
                   const std::vector<HeatSource>& heat_map = {});

/// Writes --replay-out and --svg.
void save_route_if_asked(const Options& options, const Setup& setup, const std::string& label,
                         const Replay& inputs, const std::vector<HeatSource>& heat_map = {});

/// Writes --guide-out, or for "-" gives the text to add to the summary. The guide is empty if
/// nothing reaches the goal.
std::string guide_if_asked(const Options& options, const std::optional<std::string>& guide);

/// What to call the route of a replay file.
std::string replay_name(const std::string& path);

}  // namespace leeway
