#pragma once

#include "api/request.hpp"

namespace leeway {

/// Everything that can be chosen: physics, dialects, presets and parameters, and the limits.
Json catalog(const Request& request);

}  // namespace leeway
