#pragma once

// The best ways yet found to each place. Two plans that end alike can differ in how far they have
// scattered their rollouts, so a dearer one is kept if it has scattered them less.

#include <ankerl/unordered_dense.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "analysis/forgiving/manoeuvres.hpp"
#include "analysis/player/state_bin.hpp"

namespace leeway {

/// Stances at one place are so alike that a plan need seldom try more than one.
struct Place {
  StateBin bin;
  std::uint8_t held = 0;
  std::uint8_t rise = 0;
  std::uint8_t waits = 0;
  bool has_just_landed = false;
  /// The strides that have begun and ended in it, so that none is taken for a dearer way to its
  /// start.
  int repeats = 0;
  /// Only of one who waits. Otherwise the same place at each later time would be tried anew.
  int phase = 0;

  bool operator==(const Place&) const = default;
};

template <SideOnGame G>
Place place_of(const G& game, const Stance<G>& stance, const Place& before) {
  const Gait gait = game.gait(stance.state);
  const int beat = beat_frames(game.profile());
  StateBin bin = bin_of(gait, game.reach());
  // A bin is about a stride long.
  const double stride = std::abs(gait.speed) * beat;
  double bins_a_tile = stride > 0.3 ? 2 : 4;
  if (stride > 0.7) bins_a_tile = 1;
  bin.x = static_cast<std::int16_t>(std::floor(bins_a_tile * gait.feet.x));
  Place place{.bin = bin,
              .held = static_cast<std::uint8_t>(stance.state.held.bits()),
              .rise = static_cast<std::uint8_t>(gait.is_airborne ? std::min(gait.rise, 100.0) : 0),
              .waits = static_cast<std::uint8_t>(std::min(stance.waits, 3)),
              .has_just_landed = stance.frame - stance.landed_at < beat,
              .repeats = before.repeats,
              .phase = stance.waits > 0 ? gait.phase : 0};
  place.repeats = place == before && stance.waits == 0 ? std::min(before.repeats + 1, 8) : 0;
  return place;
}

class BestArrivals {
 public:
  /// The scatter is the variance of the rollouts' places, against that of one mistimed start.
  static int class_of(double scatter) {
    return static_cast<int>(std::ranges::lower_bound(class_bounds, scatter) - class_bounds.begin());
  }

  /// The least estimate of those that have scattered no more than a class.
  [[nodiscard]] double best(const Place& place, int scatter_class) const {
    const auto found = places_.find(place);
    return found == places_.end() ? endless : found->second.estimates[scatter_class];
  }

  void add(const Place& place, int scatter_class, double estimate, int layer) {
    Arrivals& arrivals = places_[place];
    arrivals.layer = layer;
    for (double& best : std::span(arrivals.estimates).subspan(scatter_class))
      best = std::min(best, estimate);
  }

  void forget_layers(auto is_forgotten) {
    std::erase_if(places_, [&](const auto& place) { return is_forgotten(place.second.layer); });
  }

 private:
  static constexpr std::array class_bounds{0.15, 0.6, 1.4, 2.5, 4.5};
  static constexpr double endless = std::numeric_limits<double>::infinity();

  struct Arrivals {
    Arrivals() { estimates.fill(endless); }

    std::array<double, class_bounds.size() + 1> estimates;
    int layer = 0;
  };

  ankerl::unordered_dense::map<Place, Arrivals, BytesHash> places_;
};

}  // namespace leeway
