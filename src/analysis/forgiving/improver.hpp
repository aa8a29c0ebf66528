#pragma once

// The `forgiving` search: turns any route into the one that a player with a timing error is most
// likely to finish. One rollout search can settle on a bad way through, which no polish mends, so
// it makes several, each with other errors. Noisy runs that none of them has seen pick the winner.

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

#include "analysis/forgiving/improver_stage.hpp"
#include "analysis/forgiving/route_selector.hpp"

namespace leeway {

struct ImproverSettings {
  double timing_error_ms = 0;
  /// The share of finishes that is worth giving up to save a second.
  double haste = 0;
  /// The frames that may be simulated.
  std::int64_t budget = 0;
};

class Improver {
 public:
  /// The inputs must reach the goal.
  Improver(const AnyGame& game, const Replay& inputs, ImproverSettings settings)
      : game_(game),
        budget_(settings.budget),
        error_ms_(std::clamp(settings.timing_error_ms, least_error_ms, most_error_ms)),
        effort_(improver_budget(game.profile(), error_ms_)),
        // Momentum rewards many small corrections, which are more than hands should be asked for.
        prices_{.second = settings.haste,
                .input = game.profile().facts.has_momentum ? 0.008 : 0.004},
        selector_(game_, make_route(game, inputs), error_ms_, prices_) {
    const double tiles =
        std::max(route().ending.frames * game.run_speed() / game.profile().tile_px, 20.0);
    const double allowance =
        std::min(effort_.frames_a_tile * tiles, 0.7 * static_cast<double>(budget_));
    allowance_ = static_cast<std::int64_t>(allowance);
    effort_.most_searches = std::clamp(
        static_cast<int>(effort_.most_searches * long_way_tiles / tiles), 1, effort_.most_searches);
    pace_ = {.frames_a_tile = std::min(effort_.search_frames_a_tile, 0.4 * allowance / tiles),
             .greed = 0.0002};
    if (!game.profile().is_top_down()) table_.emplace(game.course(), game.profile(), game.reach());
    start_next_stage();
  }

  // Its members point to one another.
  Improver(const Improver&) = delete;
  Improver& operator=(const Improver&) = delete;
  ~Improver() = default;

  /// Simulates about `work` more frames, and returns whether it has finished.
  bool run(std::int64_t work) {
    const std::int64_t before = simulated_frames();
    while (!is_done() && simulated_frames() - before < work) step();
    return is_done();
  }

  /// The best route so far.
  [[nodiscard]] const Route& route() const { return selector_.winner(); }
  [[nodiscard]] bool was_cut_short() const { return was_cut_short_; }
  [[nodiscard]] std::int64_t expanded() const { return expanded_; }
  [[nodiscard]] std::int64_t simulated_frames() const {
    return simulated_frames_ + selector_.simulated_frames();
  }
  [[nodiscard]] double share_done() const {
    const double spent =
        static_cast<double>(simulated_frames()) / static_cast<double>(allowance_ + 1);
    return std::min(0.95,
                    0.85 * std::max(spent, static_cast<double>(searches_) / effort_.most_searches));
  }

 private:
  /// With no error there would be nothing to choose by, and past 120 ms rollouts share no plan.
  static constexpr double least_error_ms = 8;
  static constexpr double most_error_ms = 120;
  /// A chance to finish that another search could hardly better.
  static constexpr double good_enough = 0.97;
  /// Past this, ever fewer searches are made. The longer the way, the less likely a fresh search is
  /// to do well in every part of it, and the work is better spent on the last polish.
  static constexpr double long_way_tiles = 400;

  [[nodiscard]] bool is_done() const { return !search_ && !polish_; }

  void step() {
    if (simulated_frames() >= budget_) {
      if (polish_) selector_.enter(polish_->inputs());
      was_cut_short_ = true;
      search_.reset();
      polish_.reset();
    } else if (polish_) {
      continue_polish();
    } else {
      continue_search();
    }
  }

  void start_next_stage() {
    if (is_finishing_) return;
    const bool is_good_enough = searches_ > 0 && selector_.winning_chance() > good_enough;
    if (table_ && searches_ < effort_.most_searches && !is_good_enough &&
        simulated_frames() < allowance_) {
      start_search(*table_);
      return;
    }
    is_finishing_ = true;
    start_polish(route().inputs, 2);
  }

  /// The errors are larger than the player's by `caution`, so that few rollouts find rare risks.
  const ErrorSamples& new_samples(int count, double caution) {
    const double frames = caution * error_ms_ * game_.profile().frames_per_second / 1000;
    return samples_.emplace(count, frames, streams_++);
  }

  void start_search(const CostToGo& table) {
    constexpr std::array cautions{1.4, 1.1, 1.8, 1.4};
    const ErrorSamples& samples =
        new_samples(effort_.search_rollouts, cautions.at(searches_ % cautions.size()));
    const RolloutSettings settings{.prices = prices_,
                                   .resolution = fine_resolution,
                                   .pace = pace_,
                                   .revisit = searches_ % 3 == 2 ? 0.01 : 0.03,
                                   .turn = 0.03};
    ++searches_;
    search_ = make_search_stage(game_, table, settings, samples);
  }

  void continue_search() {
    const std::int64_t before = search_->simulated_frames();
    const SearchState state = search_->step();
    simulated_frames_ += search_->simulated_frames() - before;
    // A search may overrun a little, but must leave some of the budget for the last polish.
    if (state == SearchState::Running && simulated_frames() < allowance_ + allowance_ / 8) return;
    expanded_ += search_->expanded();
    const Replay inputs = search_->inputs();
    search_.reset();
    if (state == SearchState::Found) {
      // The first is shown unpolished, so that there is soon something better to look at.
      if (searches_ == 1) selector_.enter(inputs);
      start_polish(inputs, 1);
    } else {
      start_next_stage();
    }
  }

  void start_polish(const Replay& inputs, int sweeps) {
    sweeps_left_ = sweeps - 1;
    // A longer way round can spare a real risk, but a polish only fidgets, so it minds time less.
    const Prices prices{.second = 0.3 * prices_.second, .input = prices_.input};
    const int count = is_finishing_ ? 300 : effort_.polish_rollouts;
    polish_ = make_polish_stage(game_, inputs, new_samples(count, 1.3), prices, effort_.polish);
  }

  void continue_polish() {
    const std::int64_t before = polish_->simulated_frames();
    const SearchState state = polish_->step();
    simulated_frames_ += polish_->simulated_frames() - before;
    if (state == SearchState::Running) return;
    const Replay inputs = make_route(game_, polish_->inputs()).inputs;
    polish_.reset();
    selector_.enter(inputs);
    if (sweeps_left_ > 0) {
      start_polish(inputs, sweeps_left_);
    } else {
      start_next_stage();
    }
  }

  AnyGame game_;
  std::int64_t budget_;
  /// No search starts once this many frames have been simulated.
  std::int64_t allowance_ = 0;
  Pace pace_;
  double error_ms_;
  ImproverBudget effort_;
  Prices prices_;
  /// Empty on a top-down map, which has no manoeuvres: there the first route is only polished.
  std::optional<CostToGo> table_;
  RouteSelector selector_;

  /// The present stage is a search or a polish.
  std::optional<ErrorSamples> samples_;
  std::unique_ptr<ImproverStage> search_;
  std::unique_ptr<ImproverStage> polish_;
  int streams_ = 0;
  int searches_ = 0;
  int sweeps_left_ = 0;
  bool is_finishing_ = false;
  bool was_cut_short_ = false;
  std::int64_t expanded_ = 0;
  std::int64_t simulated_frames_ = 0;
};

}  // namespace leeway
