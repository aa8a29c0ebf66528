#pragma once

#include "core/level/level.hpp"

namespace leeway {

/// The columns from `first` up to `end`, after `walled` columns of solid ground. Of the entities it
/// keeps the spawns, the patrols, and the movers and exits that are wholly within it.
Level crop(const Level& level, int first, int end, int walled = 0);

/// The cells that a mover ever covers.
Zone range_of(const Mover& mover);

}  // namespace leeway
