#pragma once

#include <memory>

#include "analysis/planning/planner.hpp"
#include "analysis/player/roadmap.hpp"

namespace leeway {

/// The frames that a survey along a plan may simulate: the budget, unless that is far too few.
std::int64_t survey_budget(const Plan& plan, std::int64_t budget);

/// Searches for a route, and surveys the course along it.
class Scouting {
 public:
  /// The game must be seen from the side. The survey has a budget of its own, as large.
  Scouting(const AnyGame& game, SearchLimits limits);

  /// Simulates about `work` more frames, and returns whether it has ended.
  bool run(std::int64_t work);
  /// Call once `run` has returned true.
  [[nodiscard]] std::shared_ptr<const Roadmap> roadmap() const { return survey_->roadmap(); }

 private:
  AnyGame game_;
  std::int64_t budget_;
  Planner planner_;
  std::unique_ptr<Survey> survey_;
};

}  // namespace leeway
