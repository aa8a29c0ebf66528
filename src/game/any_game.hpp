#pragma once

#include <variant>

#include "game/platformer.hpp"
#include "game/top_down.hpp"

namespace leeway {

/// Every game. The code that meets users visits this once; all below it is a template over a game.
using AnyGame = std::variant<Platformer, TopDown>;

/// The game that a profile describes.
inline AnyGame make_game(const Course& course, const Profile& profile) {
  if (profile.is_top_down()) return TopDown(course, profile);
  return Platformer(course, profile);
}

}  // namespace leeway
