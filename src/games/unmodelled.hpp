#pragma once

#include <string>
#include <vector>

#include "core/level/level.hpp"
#include "games/profile.hpp"

namespace leeway {

/// Any more than this at once are left out, and the run has overflowed.
inline constexpr int max_awake_enemies = 16;

/// One note for each thing in a level that plays no part under a physics.
std::vector<std::string> unmodelled_by(const Profile& profile, const Level& level);

}  // namespace leeway
