#pragma once

#include "engine/request.hpp"

namespace leeway {

/// Everything that can be chosen: physics, dialects, presets and parameters, and the limits.
Json catalog(const Request& request);

/// The catalog's entry for the field "physics", which may be a user's profile, and its "file".
Json describe_physics(const Request& request);

}  // namespace leeway
