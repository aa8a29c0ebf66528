#pragma once

#include "games/profile.hpp"
#include "games/profile/mechanics.hpp"

namespace leeway {

/// The physics with these values, not yet named. Throws InputError, naming the key.
Profile profile_with(const MechanicValues& values);

}  // namespace leeway
