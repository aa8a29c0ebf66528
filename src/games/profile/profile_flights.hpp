#pragma once

// The height of an envelope comes from a flight that gets the best of every choice at once: the
// weaker gravity, the stronger of thrust and coasting, and each air jump at its best moment. One
// frame's motion never lets a slower riser overtake a faster one, so no real flight is ever higher.

#include "games/flight_bound.hpp"
#include "games/profile/mechanics.hpp"

namespace leeway {

class ProfileFlights : public FlightBound {
 public:
  /// The rules must outlive it.
  explicit ProfileFlights(const Mechanics& rules) : rules_(&rules) {}

  [[nodiscard]] Envelope envelope(Launch launch, Fixed depth) const override;
  [[nodiscard]] bool holds_in(const Level& level) const override;
  [[nodiscard]] FlightLimits limits() const override;
  [[nodiscard]] std::optional<Bounces> bounces(const Level& level) const override;
  [[nodiscard]] std::int64_t extra_range(const Reach& reach) const override;

 private:
  const Mechanics* rules_;
};

}  // namespace leeway
