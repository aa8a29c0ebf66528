#pragma once

#include <optional>
#include <vector>

#include "labs/runner/chain.hpp"

namespace leeway {

/// Searches for a way from a standstill at the end of one block to a standstill on the next, so
/// that a chain of such ways leads on for ever. It does without coyote time and the jump buffer,
/// which are then slack for the player. Gives the body's place in tiles at each frame.
std::optional<std::vector<Point>> find_passage(const Block& from, const Block& to,
                                               const Profile& profile);

}  // namespace leeway
