#pragma once

// A level's start and goal: those that its file marks, or else a guess.

#include "core/level/course.hpp"
#include "io/text/level_file.hpp"

namespace leeway {

/// In a platformer the guess is the lowest floor near the left edge, and of those the leftmost.
/// Taking the lowest avoids the roof of an underground level; floors sealed inside scenery are
/// passed over. On a top-down map it is the leftmost free tile.
/// In a level that is climbed, it is the lowest floor of all.
/// Throws InputError if the level has no floor at all.
Cell start_of(const LevelFile& file);

/// The guess is the last column, at any height; on a top-down map, the last that is not all wall.
/// A climb ends beside its top door, or on its highest floor. A level of rooms gets only a
/// placeholder: its rightmost floor.
Goal goal_of(const LevelFile& file);

}  // namespace leeway
