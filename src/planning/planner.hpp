#pragma once

// Finds a route, or says honestly why there is none. A relaxation first tries to rule one out.
// The search takes coarse steps, so exhausting
// it proves nothing; what is left of the budget then goes to an every-frame search, which can.
//
// A search with crowding promises no particular route, so when it bogs down it starts over with
// more weight, more crowding and a sense of time, giving up some quality to finish at all. Under a
// profile file it also starts over with shorter steps if it runs out of states.

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <utility>

#include "game/playthrough.hpp"
#include "planning/every_frame.hpp"
#include "planning/plan.hpp"
#include "planning/step_search.hpp"
#include "proof/relaxation.hpp"

namespace leeway {

struct PlanningProgress {
  bool is_proving = false;
  std::int64_t expanded = 0;
  /// How far toward the goal the search has come, from 0 to 1.
  double share_of_way = 0;
};

template <Game G>
class Planner {
 public:
  Planner(G game, const SearchSettings& settings, SearchLimits limits)
      : game_(std::move(game)),
        settings_(settings),
        limits_(limits),
        retries_(settings.crowding > 0 ? most_retries : 0) {
    const Course& course = game_.course();
    std::optional<Area> bound = prove_unreachable(course, game_.profile());
    if (is_walled_off(course)) {
      plan_.verdict = Verdict::WalledOff;
      plan_.area = bound ? std::move(*bound) : open_area(course);
    } else if (bound) {
      plan_.verdict = Verdict::BeyondReach;
      plan_.area = std::move(*bound);
    } else {
      start_search();
    }
  }

  /// Simulates about `work` more frames, and returns whether planning has ended.
  bool run(std::int64_t work) {
    if (search_) {
      continue_search(work);
    } else if (proof_) {
      continue_proof(work);
    }
    return !search_ && !proof_;
  }

  /// Call once `run` has returned true.
  [[nodiscard]] const Plan& plan() const { return plan_; }

  [[nodiscard]] PlanningProgress progress() const {
    if (search_)
      return progress_of(false, plan_.expanded + search_->expanded(), search_->best_state().game);
    if (proof_) return progress_of(true, proof_->expanded(), proof_->best_state());
    return {.expanded = plan_.expanded, .share_of_way = 1};
  }

 private:
  static constexpr int most_retries = 2;

  void start_search() {
    SearchLimits limits = limits_;
    limits.budget -= plan_.simulated_frames;
    if (retries_ > 0) limits.nodes /= 5;
    search_ = std::make_unique<StepSearch<G>>(game_, settings_, limits);
  }

  void retry() {
    --retries_;
    // The last try is all but greedy, so that a long wait costs little beside the way it opens.
    Ranking& ranking = settings_.ranking;
    ranking.weight = retries_ > 0 ? 2 * ranking.weight : std::max(2 * ranking.weight, 20.0);
    settings_.crowding = std::max(settings_.crowding, 4 * ranking.weight);
    settings_.has_phases = true;
    start_search();
  }

  void continue_search(std::int64_t work) {
    const SearchState state = search_->run(work);
    if (state == SearchState::Running) return;
    record_search();
    if (state != SearchState::Found) record_area();
    search_.reset();

    plan_.verdict = Verdict::Solved;
    if (state == SearchState::Found) confirm_route();
    if (state == SearchState::OutOfBudget) plan_.verdict = Verdict::OutOfBudget;
    if (state == SearchState::OutOfNodes) plan_.verdict = Verdict::OutOfNodes;
    if (state == SearchState::OutOfNodes && retries_ > 0) retry();
    if (state == SearchState::Exhausted) refine_or_prove();
  }

  void record_search() {
    plan_.expanded += search_->expanded();
    plan_.simulated_frames += search_->simulated_frames();
    plan_.inputs.clear();
    plan_.frames = 0;
    plan_.step_frames = settings_.step_frames;
    Buttons held;
    for (const auto& step : search_->best_path()) {
      for_each_change(held, step.action.held,
                      [&](Action action) { plan_.inputs.push_back({plan_.frames, action}); });
      held = step.action.held;
      plan_.frames += step.frames;
    }
  }

  void record_area() {
    if (plan_.area.is_empty()) plan_.area = Area(*game_.course().level);
    search_->for_each_state([&](const auto& state) {
      if constexpr (SideOnGame<G>) {
        const Gait gait = game_.gait(state.game);
        plan_.area.add(cell_of_feet(gait), gait.is_airborne ? Presence::Passed : Presence::Stood);
      } else {
        plan_.area.add(cell_of(game_, state.game), Presence::Stood);
      }
    });
  }

  void confirm_route() const {
    const Ending ending = simulate(game_, plan_.inputs, plan_.frames);
    if (ending.outcome != Outcome::Goal || ending.frames != plan_.frames) {
      throw std::logic_error("the route that the search found did not replay to the goal");
    }
  }

  void refine_or_prove() {
    if (settings_.crowding > 0 && game_.profile().has_mechanics() && settings_.step_frames > 1) {
      settings_.step_frames /= 2;
      start_search();
    } else {
      start_proof();
    }
  }

  void start_proof() {
    if (!TimingGame<G>) {
      // On a top-down map, moves reach every tile that any input can.
      plan_.verdict = game_.profile().is_top_down() ? Verdict::WalledOff : Verdict::StepsExhausted;
      return;
    }
    SearchLimits remaining = limits_;
    remaining.budget -= plan_.simulated_frames;
    proof_ = std::make_unique<EveryFrameSearch<G>>(EveryFrameDomain<G>(game_), NoCost{},
                                                   LeastFrames<G>{game_}, Ranking{}, remaining);
  }

  void continue_proof(std::int64_t work) {
    const SearchState state = proof_->run(work);
    if (state == SearchState::Running) return;
    plan_.simulated_frames += proof_->simulated_frames();
    proof_.reset();

    plan_.verdict = Verdict::StepsExhausted;
    if (state == SearchState::Exhausted) plan_.verdict = Verdict::Unreachable;
    if (state == SearchState::Found) plan_.verdict = Verdict::NeedsFinerSteps;
  }

  [[nodiscard]] PlanningProgress progress_of(bool is_proving, std::int64_t expanded,
                                             const G::State& best) const {
    return {is_proving, expanded, share_of_way(game_, game_.position(best))};
  }

  G game_;
  SearchSettings settings_;
  SearchLimits limits_;
  int retries_;
  /// At most one of the two exists at a time, so together they keep to the node limit.
  std::unique_ptr<StepSearch<G>> search_;
  std::unique_ptr<EveryFrameSearch<G>> proof_;
  Plan plan_;
};

}  // namespace leeway
