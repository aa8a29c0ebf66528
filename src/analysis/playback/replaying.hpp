#pragma once

// Plays a replay once, in any game.

#include <vector>

#include "analysis/playback/route.hpp"
#include "analysis/playback/tally.hpp"
#include "games/any_game.hpp"

namespace leeway {

Route make_route(const AnyGame& game, const Replay& replay);
Tally take_tally(const AnyGame& game, const Replay& replay, int frame_limit);
/// Whether some enemies are left out, for less than the price of a tally.
bool overflows(const AnyGame& game, const Replay& replay, int frame_limit);
/// Element n is the body's centre after n frames, in tiles.
std::vector<Point> path_of(const AnyGame& game, const Replay& replay, int frame_limit);

}  // namespace leeway
