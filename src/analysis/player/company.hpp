#pragma once

// What a player makes of the enemies and movers on the screen.

#include <array>
#include <cstdint>
#include <span>

#include "analysis/player/skill.hpp"
#include "games/actor.hpp"

namespace leeway {

/// Whether any is near enough to play a part in the next move.
bool has_company(std::span<const Actor> actors, Point feet);

/// In lives: the risk of mistiming the input that avoids the enemy who would be met soonest, or
/// of stepping off a platform.
double threat_of(std::span<const Actor> actors, const Gait& gait, const Profile& profile,
                 const Reflexes& reflexes);

/// Where the nearest two seem to be, which is only to the tile. Equal for scenes that a player
/// takes for the same.
using Impression = std::array<std::int32_t, 2>;
Impression impression_of(std::span<const Actor> actors, const Gait& gait);

}  // namespace leeway
