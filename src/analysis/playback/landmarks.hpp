#pragma once

// Says where a player is by what they can see.

#include <span>
#include <string>

#include "core/level/level.hpp"
#include "games/actor.hpp"
#include "games/reach.hpp"

namespace leeway {

struct Surroundings {
  Gait gait;
  /// In tiles.
  double half_width = 0;
  /// -1 for left, 1 for right, and 0 for neither.
  int heading = 0;
  std::span<const Actor> actors;
};

/// The nearest thing ahead of a player on the ground: "at the pipe's edge", "2 tiles before the
/// gap", "when the walker is 3 tiles away". Empty if nothing is near.
std::string landmark_ahead(const Level& level, const Surroundings& surroundings);

}  // namespace leeway
