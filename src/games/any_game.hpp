#pragma once

#include <variant>

#include "games/full_platformer.hpp"
#include "games/platformer.hpp"
#include "games/top_down.hpp"

namespace leeway {

/// Every game. The code that meets users visits this once; all below it is a template over a game.
using AnyGame = std::variant<Platformer, FullPlatformer, TopDown>;

/// The game that a profile describes. Throws InputError if it cannot be played on the course.
inline AnyGame make_game(const Course& course, const Profile& profile) {
  if (profile.is_top_down()) return TopDown(course, profile);
  if (profile.has_mechanics()) return FullPlatformer(course, profile);
  return Platformer(course, profile);
}

inline const Course& course_of(const AnyGame& game) {
  return std::visit([](const auto& typed) -> const Course& { return typed.course(); }, game);
}

inline const Profile& profile_of(const AnyGame& game) {
  return std::visit([](const auto& typed) -> const Profile& { return typed.profile(); }, game);
}

}  // namespace leeway
