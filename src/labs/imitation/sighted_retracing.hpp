#pragma once

#include <cstdint>

#include "analysis/player/style.hpp"
#include "labs/imitation/demonstration.hpp"

namespace leeway {

struct Likeness {
  double similarity = 0;
  /// What the similarity hardly sees: by how much more of the time the imitator is in the air, and
  /// how many rows lower it is on average.
  double air_gap = 0;
  double row_gap = 0;
};

/// How closely the sighted player of a style retraces a play.
Likeness likeness(const Demonstration& play, const Style& style, std::uint64_t seed);

}  // namespace leeway
