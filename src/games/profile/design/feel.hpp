#pragma once

// A physics in a designer's units. Nothing here is stored: each figure is measured by playing the
// profile, and is set by scaling the profile's own constants, which keeps the rest of its
// character.

#include <span>
#include <string_view>

#include "core/base/parameter.hpp"
#include "games/profile.hpp"

namespace leeway {

std::span<const Parameter> feel_parameters();

/// The profile itself if it has mechanics, and otherwise one with mechanics that plays much like
/// it. Throws InputError for a top-down game.
Profile with_mechanics(const Profile& profile);

/// `profile` must have mechanics.
double measure_feel(const Profile& profile, std::string_view key);

/// The profile with one figure as near to `value` as its frames and limits allow.
/// Throws InputError.
Profile with_feel(const Profile& profile, std::string_view key, double value);

}  // namespace leeway
