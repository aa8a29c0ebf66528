#pragma once

// How a hunter gets about by what they have seen. They take unseen tiles to be floor.

#include <deque>

#include "analysis/planning/heat_map.hpp"
#include "analysis/playback/hunt.hpp"

namespace leeway {

bool seems_open(const Hunt& hunt, Cell cell);

/// Whether a step to a neighbouring tile seems to meet no wall and cut no corner.
bool seems_passable(const Hunt& hunt, Cell from, Cell to);

/// The tiles of the cheapest way, by A*, without the hunter's own. Empty if there seems to be none.
/// Without tile costs it is the plain graph.
std::deque<Cell> way_to(const Hunt& hunt, Cell target, const TileCosts* tile_costs);

/// To a neighbouring tile, from the middle of the hunter's own.
HuntMove step_to(const Hunt& hunt, Cell next);

}  // namespace leeway
