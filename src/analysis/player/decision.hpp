#pragma once

#include <limits>
#include <span>

#include "analysis/player/rehearsal.hpp"

namespace leeway {

/// What a player has in mind as they decide. Costs are in lives.
template <SideOnGame G>
struct Situation {
  /// Their picture of a moment a little before the start, and the inputs that are already on their
  /// way from then on.
  Moment<G> earlier;
  std::span<const Input> pending;
  /// Where those lead by the time that the first new input can be made.
  Moment<G> start;
  /// The decision must last until this frame.
  int next_start = 0;
  /// Whether the body was still in the air at the earlier moment.
  bool is_fresh_from_air = false;
  /// Whether an enemy or a mover is near.
  bool has_company = false;
  /// The cost to go that they last expected, and one that would be progress.
  double hoped = 0;
  double aspiration = 0;
  /// What they add to the cost of a plan that gets nowhere.
  double impatience = 0;

  /// One who has got nowhere for a while trusts only what they see through to a landing.
  [[nodiscard]] bool is_wary() const { return impatience > 0.03; }
};

/// Some inputs, the frame of the foothold that they lead to, and the cost to go from there.
struct Leg {
  Replay inputs;
  int end = 0;
  double value = 0;
};

struct Decision {
  /// What the player commits to.
  Leg first;
  /// All that they have seen to be safe. It is the same if the first leg ends with a flight.
  Leg whole;
  bool has_flight = false;
  /// Of the plan. Infinite if none survives.
  double cost = std::numeric_limits<double>::infinity();
};

}  // namespace leeway
