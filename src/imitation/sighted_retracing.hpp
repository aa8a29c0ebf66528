#pragma once

#include <cstdint>

#include "difficulty/style.hpp"
#include "imitation/demonstration.hpp"

namespace leeway {

/// How closely the sighted player of a style retraces a play.
double similarity(const Demonstration& play, const Style& style, std::uint64_t seed);

}  // namespace leeway
