#pragma once

// What a simulated player decides at a glance: to keep to their plan, to take up a known one that
// suits better, or to think up a new one. Each is rehearsed with a few rollouts, so a player who
// knows that they are clumsy leaves wider margins.

#include <limits>
#include <ranges>

#include "analysis/difficulty/plan_cache.hpp"
#include "analysis/difficulty/skill.hpp"
#include "analysis/forgiving/rollout_search.hpp"

namespace leeway {

/// Where a player expects to be when a decision made now takes effect.
template <Game G>
struct Prediction {
  Stance<G> stance;
  /// Rollouts a little before that, with the inputs that are already on their way.
  Rollouts<G> rollouts;
};

template <SideOnGame G>
class Replanner {
 public:
  using State = G::State;

  /// The game and the table must outlive it. Each party imagines other errors.
  Replanner(const G& game, const CostToGo& table, const Reflexes& reflexes, std::uint64_t party)
      : game_(&game),
        table_(&table),
        second_(game.profile().frames_per_second),
        haste_(reflexes.haste),
        samples_(rollout_count, std::max(reflexes.caution * reflexes.deviation, least_deviation),
                 party),
        cache_(game) {}

  [[nodiscard]] const ErrorSamples& samples() const { return samples_; }
  [[nodiscard]] std::int64_t simulated_frames() const { return simulated_frames_; }

  /// Whether a player is still so close to their plan that they need not think again.
  bool is_on_course(const State& state, PlanCursor<G> plan) {
    const std::optional<int> checkpoint = plan.way ? cache_.checkpoint(plan) : std::nullopt;
    return checkpoint && offset(state, plan.way->path[plan.from]) < on_course_tiles &&
           leads_there(state, plan, *checkpoint);
  }

  /// The plan to follow from the prediction on. If none works, it is the least bad.
  PlanCursor<G> choose(const Prediction<G>& prediction, PlanCursor<G> current) {
    const State& state = prediction.stance.state;
    Choice best{current};
    int tries = 0;
    for (const PlanCursor<G> known : cache_.ways_from(state) | std::views::reverse) {
      if (best.lost == 0 || ++tries > most_tries) break;
      weigh(prediction, known, best);
    }
    if (best.lost > 0 && current.way != nullptr) weigh(prediction, current, best);
    if (best.lost == 0) return best.plan;
    if (is_worth_a_search(state, best.lost)) think_afresh(prediction, best);
    return best.plan;
  }

  /// A plan to let go of everything for a moment. Empty unless it is safe to stop here, with room
  /// to set off again either way.
  std::optional<PlanCursor<G>> rest(const State& state) {
    State resting = state;
    if (!stays_safe(resting, {}, second_)) return std::nullopt;
    for (const Button way : {Button::Left, Button::Right}) {
      State leaving = resting;
      if (!stays_safe(leaving, {way}, second_ / 4)) return std::nullopt;
    }
    Replay inputs;
    for_each_change(state.held, {}, [&](Action action) { inputs.push_back({0, action}); });
    return PlanCursor<G>{&cache_.add(state, std::move(inputs), 1)};
  }

 private:
  static constexpr int rollout_count = 8;
  /// Of the rollouts' errors, in frames.
  static constexpr double least_deviation = 0.75;
  static constexpr int unworkable = std::numeric_limits<int>::max();
  static constexpr int most_tries = 6;
  static constexpr double on_course_tiles = 0.3;
  /// In simulated frames.
  static constexpr int airborne_budget = 8'000;
  static constexpr int quick_budget = 60'000;
  static constexpr int long_budget = 1'000'000;

  struct Thought {
    const LocalPlan<G>* way = nullptr;
    bool is_found = false;
  };

  struct Choice {
    PlanCursor<G> plan;
    int lost = unworkable;
  };

  [[nodiscard]] double offset(const State& one, const State& other) const {
    return distance(position_in_tiles(*game_, one), position_in_tiles(*game_, other));
  }

  /// Holds some buttons, and returns whether the body stays alive and on the ground.
  bool stays_safe(State& state, Buttons held, int frames) {
    hold(*game_, state, held);
    for (int frame = 0; frame < frames && state.outcome == Outcome::Playing; ++frame) {
      game_->advance(state);
      ++simulated_frames_;
      if (game_->gait(state).is_airborne) return false;
    }
    return state.outcome == Outcome::Playing;
  }

  /// Whether the plan works from this state if it is played without any error.
  bool leads_there(State state, PlanCursor<G> plan, int checkpoint) {
    const State& aim = plan.way->path[checkpoint];
    const int last_frame = checkpoint + (aim.outcome == Outcome::Goal ? second_ / 3 : 0);
    const Replay& inputs = plan.way->inputs;
    auto input = std::ranges::lower_bound(inputs, plan.from, {}, &Input::frame);
    for (int frame = plan.from; frame < last_frame && state.outcome == Outcome::Playing; ++frame) {
      for (; input != inputs.end() && input->frame <= frame; ++input) {
        game_->apply(state, input->action);
      }
      game_->advance(state);
      ++simulated_frames_;
    }
    if (aim.outcome == Outcome::Goal || state.outcome != Outcome::Playing) {
      return state.outcome == Outcome::Goal;
    }
    const Point at = position_in_tiles(*game_, state);
    const Point there = position_in_tiles(*game_, aim);
    return std::abs(at.x - there.x) < 1 && std::abs(at.y - there.y) < 0.5;
  }

  /// Near enough to put right at the next glance.
  [[nodiscard]] bool is_near(const State& rollout, const State& aim) const {
    if (rollout.outcome != Outcome::Playing) return rollout.outcome == Outcome::Goal;
    const Point at = position_in_tiles(*game_, rollout);
    const Point there = position_in_tiles(*game_, aim);
    return std::abs(at.x - there.x) < 4 && at.y - there.y < 1.5;
  }

  /// Rehearses a plan, and makes it the choice if it loses fewer rollouts.
  void weigh(const Prediction<G>& prediction, PlanCursor<G> plan, Choice& best) {
    const std::optional<int> checkpoint = cache_.checkpoint(plan);
    if (!checkpoint || !leads_there(prediction.stance.state, plan, *checkpoint)) return;
    const int shift = prediction.stance.frame - plan.from;
    Rollouts<G> rollouts = prediction.rollouts;
    for (const Input& input : plan.way->inputs) {
      if (input.frame > *checkpoint + rollouts.largest_error()) break;
      if (input.frame >= plan.from) rollouts.add({input.frame + shift, input.action});
    }
    int lost = 0;
    for (int rollout = 0; rollout < rollouts.size() && lost < best.lost; ++rollout) {
      simulated_frames_ += rollouts.play(*game_, rollout, *checkpoint + shift);
      if (!is_near(rollouts.state(rollout), plan.way->path[*checkpoint])) ++lost;
    }
    if (lost < best.lost) best = {plan, lost};
  }

  /// Unless nothing known works, a bin is searched from once, and a cell as many times as its best
  /// plan loses rollouts.
  bool is_worth_a_search(const State& state, int lost) {
    const bool is_new = searched_.insert(cache_.bin_of(state)).second;
    if (lost == unworkable) return true;
    return is_new && ++searches_[cell_of_feet(game_->gait(state))] <= lost;
  }

  void think_afresh(const Prediction<G>& prediction, Choice& best) {
    const Gait gait = game_->gait(prediction.stance.state);
    StanceBin moment = cache_.bin_of(prediction.stance.state);
    moment.phase = gait.phase;
    // Where others have found nothing, a player soon stops looking.
    int& failures = failures_[moment];
    const int budget = gait.is_airborne ? airborne_budget : quick_budget;
    const Thought quick = think(prediction, quick_look(), budget / (1 + failures * failures));
    if (!quick.is_found) failures = std::min(failures + 1, 3);
    adopt(prediction, quick, best);

    // The first player to be stumped in a place studies it, for all those who follow.
    if (best.lost != unworkable || gait.is_airborne) return;
    const Cell cell = cell_of_feet(gait);
    if (studied_.insert({cell.col / 2, cell.row}).second) {
      adopt(prediction, think(prediction, long_look(), long_budget), best);
    }
  }

  /// A plan made for this very moment wins ties, and even a failed one beats none.
  void adopt(const Prediction<G>& prediction, Thought thought, Choice& best) {
    if (best.lost == unworkable) best.plan = {thought.way};
    if (!thought.is_found) return;
    Choice fresh{.lost = best.lost == unworkable ? unworkable : best.lost + 1};
    weigh(prediction, {thought.way}, fresh);
    if (fresh.plan.way != nullptr) best = fresh;
  }

  [[nodiscard]] RolloutSettings quick_look() const {
    return {
        .prices = {.second = haste_, .input = 0.004},
        .resolution = coarse_resolution,
        .pace = {.frames_a_tile = 300, .greed = 0.005},
        .revisit = 1,
        .turn = 0.1,
        .horizon_tiles = std::max(4, static_cast<int>(1.8 * second_ * game_->reach().top_speed))};
  }

  [[nodiscard]] RolloutSettings long_look() const {
    RolloutSettings settings = quick_look();
    settings.resolution = fine_resolution;
    settings.pace = {.frames_a_tile = 5'000, .greed = 0.0005};
    settings.revisit = 0.1;
    return settings;
  }

  Thought think(const Prediction<G>& prediction, const RolloutSettings& settings, int budget) {
    RolloutSearch<G> search(*game_, *table_, settings, prediction.stance, prediction.rollouts);
    SearchState ending = SearchState::Running;
    while (ending == SearchState::Running && search.simulated_frames() < budget) {
      ending = search.step();
    }
    simulated_frames_ += search.simulated_frames();
    const int start = prediction.stance.frame;
    Replay inputs = search.inputs();
    for (Input& input : inputs) input.frame -= start;
    const bool is_found = ending == SearchState::Found;
    // A player who sees no way on waits a while, and then looks again.
    const int frames = search.end().frame - start + (is_found ? 0 : 2 * second_);
    const LocalPlan<G>& way = cache_.add(prediction.stance.state, std::move(inputs), frames);
    if (is_found) cache_.share(way);
    return {&way, is_found};
  }

  const G* game_;
  const CostToGo* table_;
  int second_;
  double haste_;
  ErrorSamples samples_;
  PlanCache<G> cache_;
  ankerl::unordered_dense::set<StanceBin, BytesHash> searched_;
  ankerl::unordered_dense::map<Cell, int, BytesHash> searches_;
  ankerl::unordered_dense::map<StanceBin, int, BytesHash> failures_;
  ankerl::unordered_dense::set<Cell, BytesHash> studied_;
  std::int64_t simulated_frames_ = 0;
};

}  // namespace leeway
