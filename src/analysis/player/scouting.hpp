#pragma once

#include <memory>

#include "analysis/planning/planner.hpp"
#include "analysis/player/roadmap.hpp"

namespace leeway {

/// What simulated players of any skill need of a course. It holds no state of a game, so any thread
/// may use it.
struct Scouted {
  /// A route, or else the way to the nearest point.
  Plan plan;
  std::shared_ptr<const Roadmap> roadmap;
};

/// Searches for a route, and surveys the course along it.
class Scouting {
 public:
  /// The game must be seen from the side. The survey has a budget of its own, as large.
  Scouting(const AnyGame& game, SearchLimits limits, Diagnosis diagnosis);

  /// Simulates about `work` more frames, and returns whether it has ended.
  bool run(std::int64_t work);
  [[nodiscard]] bool is_searching() const { return !survey_; }
  [[nodiscard]] PlanningProgress progress() const { return planner_.progress(); }
  /// Call once `run` has returned true.
  [[nodiscard]] Scouted result() const { return {planner_.plan(), survey_->roadmap()}; }

 private:
  AnyGame game_;
  std::int64_t budget_;
  Planner planner_;
  std::unique_ptr<Survey> survey_;
};

}  // namespace leeway
