#pragma once

// The outcome of many simulated plays of a level at one skill.

#include <array>
#include <vector>

#include "analysis/difficulty/death.hpp"

namespace leeway {

/// How the players fared on one stretch of the way.
struct Section {
  int entered = 0;
  int passed = 0;
  bool ends_at_checkpoint = false;

  /// A section that nobody passed counts as half a pass, so that such levels are still told apart.
  [[nodiscard]] double chance() const { return (passed > 0 ? passed : 0.5) / entered; }
};

struct Interval {
  double low = 0;
  double high = 0;
};

struct Rating {
  std::vector<Section> sections;
  std::vector<Death> deaths;
  /// How many planned apart.
  int parties = 1;

  /// Of reaching the goal in one life.
  [[nodiscard]] double clear_probability() const;
  /// The same for each stretch between two of the start, the checkpoints and the goal.
  [[nodiscard]] std::vector<double> leg_probabilities() const;
  /// At 95%, for the luck of the players' errors and of their plans.
  [[nodiscard]] Interval interval() const;
  /// Of the lives that are lost, by `Cause`. All zero if none was.
  [[nodiscard]] std::array<double, cause_names.size()> death_shares() const;
};

}  // namespace leeway
