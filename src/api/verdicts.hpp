#pragma once

// What `check` and `rate` say of one level, on the command line and in queries alike.
// Both take a setup, and throw InputError.

#include <cstdint>

#include "base/json.hpp"

namespace leeway {

enum class Skills : std::uint8_t { One, All };

/// The result of `solve` without the route or anything else that is long.
Json check_level(Json setup, const Json& search);

Json rate_level(Json setup, Skills wanted);

}  // namespace leeway
