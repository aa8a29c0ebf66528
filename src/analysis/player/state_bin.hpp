#pragma once

#include <cmath>
#include <cstdint>

#include "games/reach.hpp"

namespace leeway {

/// Speeds are told apart by class, from minus the top one. From the running class on, a body goes
/// faster than it can walk.
inline constexpr int top_speed_class = 6;
inline constexpr int running_class = 4;

/// States in one bin are so alike that a player has one idea of what to do in all of them.
struct StateBin {
  static constexpr int bins_a_tile = 2;

  std::int16_t x = 0;
  std::int16_t y = 0;
  std::int16_t speed = 0;
  Keys keys = 0;
  /// In water, or against a wall.
  bool is_airborne = false;

  bool operator==(const StateBin&) const = default;
};

/// A walk is from half to three fifths of a run in most games, which is all one class.
inline int speed_class(double speed, const Reach& reach) {
  const double share = std::abs(speed) / reach.top_speed;
  int speed_class = 0;
  for (const double least : {0.08, 0.26, 0.44, 0.63, 0.8, 0.95})
    speed_class += share < least ? 0 : 1;
  return speed < 0 ? -speed_class : speed_class;
}

inline StateBin bin_of(const Gait& gait, const Reach& reach) {
  const auto whole = [](double tiles) {
    return static_cast<std::int16_t>(static_cast<int>(std::floor(StateBin::bins_a_tile * tiles)));
  };
  // Feet rest on the edges of tiles, which must not be the edges of bins.
  return {.x = whole(gait.feet.x),
          .y = whole(gait.feet.y + 0.25),
          .speed = static_cast<std::int16_t>(speed_class(gait.speed, reach)),
          .keys = gait.keys,
          .is_airborne = gait.is_airborne};
}

}  // namespace leeway
