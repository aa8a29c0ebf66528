#pragma once

#include <memory>

#include "analysis/planning/planner.hpp"

namespace leeway {

class Improver;

/// Runs any named search to its end: the planner, and then for `forgiving` the improver.
class Solver {
 public:
  Solver(const AnyGame& game, const SearchSettings& settings, SearchLimits limits,
         double timing_error_ms, Diagnosis diagnosis = Diagnosis::Wanted);
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;
  ~Solver();

  /// Simulates about `work` more frames, and returns whether it has ended.
  bool run(std::int64_t work);

  /// Whether a first route has been found, and is being improved or has been.
  [[nodiscard]] bool has_improver() const { return improver_ != nullptr; }
  /// Whether the budget ended the improving.
  [[nodiscard]] bool was_cut_short() const;
  /// The best so far.
  [[nodiscard]] Plan plan() const;
  [[nodiscard]] PlanningProgress progress() const;

 private:
  AnyGame game_;
  std::optional<double> haste_;
  double timing_error_ms_;
  std::int64_t budget_;
  Planner planner_;
  std::unique_ptr<Improver> improver_;
};

}  // namespace leeway
