#pragma once

// Finds a route through a level, cuts the level along it, and finds a route through each stretch.
// A stretch that has none from its own start is joined to the one before.

#include <memory>
#include <vector>

#include "analysis/difficulty/rating_memo.hpp"
#include "analysis/planning/planner.hpp"

namespace leeway {

/// A stretch in its level. Its work has a plan.
struct PlacedStretch {
  std::shared_ptr<StretchWork> work;
  /// By how many the stretch's columns are short of the level's.
  int cols = 0;
};

class Division {
 public:
  /// The game must be seen from the side. The memo must outlive the division.
  Division(AnyGame game, SearchLimits limits, RatingMemo& memo);

  /// Simulates about `work` more frames, and returns whether it has ended.
  bool run(std::int64_t work);
  /// Runs to the end, and returns the parts.
  const std::vector<PlacedStretch>& finish();
  /// Of the search through the whole level.
  [[nodiscard]] PlanningProgress progress() const { return planner_.progress(); }

  // Call these once it has ended.

  /// For the whole level.
  [[nodiscard]] const Plan& plan() const { return planner_.plan(); }
  /// From the start to the goal. A level that is not solved is one part.
  [[nodiscard]] const std::vector<PlacedStretch>& parts() const { return parts_; }

 private:
  [[nodiscard]] PlacedStretch next_part() const;
  void take(PlacedStretch part);

  AnyGame game_;
  SearchLimits limits_;
  RatingMemo* memo_;
  Planner planner_;
  std::optional<std::vector<Cut>> cuts_;
  std::vector<PlacedStretch> parts_;
  /// The part after those, and the search through it.
  PlacedStretch next_;
  std::optional<Planner> part_planner_;
  /// The cuts that have been given up since a stretch was last solved.
  int failures_ = 0;
};

}  // namespace leeway
