#pragma once

// The classroom's and the thesis's searches: best-first over a game's moves.

#include <cmath>
#include <utility>

#include "planning/search_settings.hpp"
#include "planning/step_domain.hpp"
#include "search/best_first.hpp"

namespace leeway {

inline double multiplier_of(const Modifiers& modifiers, Decision decision) {
  return decision.has_input() ? modifiers.for_input(decision.gap) : modifiers.nom;
}

/// Rounds to the nearest unit. `frames` is never negative.
inline Cost to_cost(double frames) {
  return static_cast<Cost>(frames * cost_per_frame + 0.5);  // NOLINT(*-incorrect-roundings)
}

/// A step's frames, times its modifiers if they apply to the cost. Breadth-first search just
/// counts.
class ModifiedCost {
 public:
  explicit ModifiedCost(const SearchSettings& settings)
      : modifiers_(settings.modifiers_on(ModifierTarget::Cost)),
        counts_steps_(settings.algorithm == Algorithm::BreadthFirst) {}

  Cost operator()(const auto& step) const {
    return to_cost(counts_steps_ ? 1 : step.frames * multiplier_of(modifiers_, step.action));
  }

 private:
  Modifiers modifiers_;
  bool counts_steps_;
};

/// The frames to the goal after a step, times its modifiers if they apply to the heuristic.
template <Game G>
class ModifiedHeuristic {
 public:
  ModifiedHeuristic(G game, const SearchSettings& settings)
      : game_(std::move(game)),
        estimate_(settings.estimate),
        modifiers_(settings.modifiers_on(ModifierTarget::Heuristic)) {}

  Cost operator()(const StepOf<StepDomain<G>>& step) const {
    return to_cost(frames_to_goal(step.state.game) * multiplier_of(modifiers_, step.action));
  }

 private:
  [[nodiscard]] double frames_to_goal(const G::State& state) const {
    if (estimate_ == Estimate::Admissible) return game_.least_frames_to_goal(state);
    if (estimate_ == Estimate::Zero) return 0;
    const Point offset = game_.offset_to_goal(game_.position(state));
    const double length = estimate_ == Estimate::Manhattan ? std::abs(offset.x) + std::abs(offset.y)
                                                           : distance({}, offset);
    return length / game_.run_speed();
  }

  G game_;
  Estimate estimate_;
  Modifiers modifiers_;
};

template <Game G, class Observer = Unobserved>
class StepSearch : public BestFirst<StepDomain<G>, ModifiedCost, ModifiedHeuristic<G>, Observer> {
 public:
  StepSearch(const G& game, const SearchSettings& settings, SearchLimits limits,
             Observer observer = {})
      : StepSearch::BestFirst(StepDomain<G>(game, settings), ModifiedCost(settings),
                              ModifiedHeuristic<G>(game, settings), settings.ranking, limits,
                              std::move(observer)) {}
};

}  // namespace leeway
