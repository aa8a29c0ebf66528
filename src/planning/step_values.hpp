#pragma once

// The cost and the heuristic of the thesis's searches.

#include <utility>

#include "planning/search_settings.hpp"
#include "planning/step_domain.hpp"

namespace leeway {

inline double multiplier_of(const Modifiers& modifiers, Decision decision) {
  return decision.has_input() ? modifiers.for_input(decision.gap) : modifiers.nom;
}

/// Rounds to the nearest unit. `frames` is never negative.
inline Cost to_cost(double frames) {
  return static_cast<Cost>(frames * cost_per_frame + 0.5);  // NOLINT(*-incorrect-roundings)
}

/// A step's frames, times its modifiers if they apply to the cost.
class ModifiedCost {
 public:
  explicit ModifiedCost(const SearchSettings& settings)
      : modifiers_(settings.modifiers_on(ModifierTarget::Cost)) {}

  Cost operator()(const auto& step) const {
    return to_cost(step.frames * multiplier_of(modifiers_, step.action));
  }

 private:
  Modifiers modifiers_;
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
    return game_.distance_to_goal(game_.position(state)) / game_.run_speed();
  }

  G game_;
  Estimate estimate_;
  Modifiers modifiers_;
};

}  // namespace leeway
