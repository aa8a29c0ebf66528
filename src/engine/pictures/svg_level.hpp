#pragma once

#include <string>

#include "games/any_game.hpp"

namespace leeway {

/// The picture's own pixels to a tile.
inline constexpr int svg_tile_px = 16;

/// SVG elements for a course's tiles, start and goal, with the level's top left at the origin.
std::string svg_course(const Course& course);

/// The enemies and movers that a game has, where they start.
std::string svg_actors(const AnyGame& game);

}  // namespace leeway
