#pragma once

// Shares a budget of simulated frames out along the way, so that a small one still reaches the
// goal.

#include <algorithm>
#include <cstdint>

#include "analysis/forgiving/tactics.hpp"

namespace leeway {

/// About how long a leg is.
inline constexpr double leg_tiles = 24;

/// Each answer is in simulated frames, given those that have been `spent`.
class Allowance {
 public:
  Allowance(std::int64_t budget, double tiles)
      : budget_(static_cast<double>(budget)), tiles_(std::max(tiles, 1.0)), tiles_left_(tiles_) {}

  void reach(double tiles_left) { tiles_left_ = std::min(tiles_left_, tiles_left); }
  [[nodiscard]] double tiles() const { return tiles_; }
  [[nodiscard]] double share_of_way() const { return 1 - tiles_left_ / tiles_; }

  [[nodiscard]] double left(std::int64_t spent) const {
    return budget_ - static_cast<double>(spent);
  }

  [[nodiscard]] double a_tile(std::int64_t spent) const {
    return left(spent) / (tiles_left_ + leg_tiles);
  }

  /// It leaves enough to reach the goal without any care.
  [[nodiscard]] double for_care(std::int64_t spent) const {
    return left(spent) - least_careful_budget * (tiles_left_ + leg_tiles);
  }

  /// It also leaves some for the retries further on.
  [[nodiscard]] double for_retries(std::int64_t spent) const {
    const double reached = std::min(share_of_way() + leg_tiles / tiles_, 1.0);
    const double kept =
        std::min((1 - retry_share * reached) * budget_, plenty_a_tile * tiles_left_);
    return std::min(left(spent) - kept - margin_share * budget_, for_care(spent));
  }

 private:
  /// Of the budget.
  static constexpr double retry_share = 0.65;
  /// For the polish that follows the last retry.
  static constexpr double margin_share = 0.05;
  /// Few ways need more.
  static constexpr double plenty_a_tile = 400'000;

  double budget_;
  double tiles_;
  double tiles_left_;
};

}  // namespace leeway
