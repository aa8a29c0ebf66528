#pragma once

// Plans a forgiving route a leg at a time. A quick search extends the route, and a jury tells where
// it loses runs. Only there is more work spent: the leg is polished, and searched for again from
// somewhere before the loss. The riskier it is, the more retries it gets.

#include <array>
#include <optional>

#include "analysis/forgiving/allowance.hpp"
#include "analysis/forgiving/improver_stage.hpp"
#include "analysis/forgiving/itinerary.hpp"
#include "analysis/forgiving/polish.hpp"
#include "analysis/forgiving/rollout_search.hpp"

namespace leeway {

template <SideOnGame G>
class LegPlanner final : public ImproverStage {
 public:
  /// The game must outlive it. The budget is in simulated frames. The first route tells how long
  /// the way is at most, since the table may know none.
  LegPlanner(const G& game, const Route& first, const Brief& brief, std::int64_t budget)
      : game_(&game),
        table_(game.course(), game.profile(), game.reach()),
        brief_(brief),
        jury_samples_(jury_rollouts, brief.errors(jury_caution), 1),
        polish_samples_(polish_rollouts(game.profile()), brief.errors(polish_caution), 2),
        jury_(game, jury_samples_),
        itinerary_(game, table_, brief, jury_.start()),
        allowance_(budget, std::min(itinerary_.tiles_left_at(0),
                                    2 * first.ending.frames * game.reach().top_speed)) {}

  SearchState step() override {
    if (is_spent()) return ending();
    if (search_) {
      continue_search();
    } else if (polish_) {
      continue_polish();
    } else if (is_worth_a_retry()) {
      retry();
    } else if (itinerary_.has_finished() || dead_ends_ == std::ssize(overlap_tiles)) {
      return ending();
    } else {
      extend();
    }
    return SearchState::Running;
  }

  [[nodiscard]] Replay inputs() const override { return itinerary_.inputs(); }
  [[nodiscard]] std::int64_t expanded() const override { return expanded_; }
  [[nodiscard]] std::int64_t simulated_frames() const override {
    return simulated_frames_ + jury_.simulated_frames() +
           (search_ ? search_->simulated_frames() : 0) +
           (polish_ ? polish_->simulated_frames() : 0);
  }
  [[nodiscard]] bool was_cut_short() const override { return was_poor_ || is_spent(); }
  [[nodiscard]] double share_done() const override { return allowance_.share_of_way(); }

 private:
  /// Their errors are larger than the player's, so that small risks show.
  static constexpr double jury_caution = 1.25;
  static constexpr int jury_rollouts = 251;

  /// The end of a leg was chosen with no thought for what follows, so the next begins before it.
  /// After each dead end it begins further back, and after two it is careless.
  static constexpr std::array overlap_tiles{4.0, 24.0, 24.0, 200.0};
  /// In simulated frames: for an extension, and in its pace's shares for a retry.
  static constexpr double most_extension_work = 20'000'000;
  static constexpr double most_retry_shares = 2;

  static constexpr int most_retries = 6;
  /// In simulated frames a tile.
  static constexpr double least_polish_budget = 25'000;
  /// The risks of a leg that are worth a polish, and a second one.
  static constexpr double polish_risk = 0.005;
  static constexpr double second_polish_risk = 0.02;

  [[nodiscard]] bool is_spent() const { return allowance_.left(simulated_frames()) <= 0; }

  [[nodiscard]] SearchState ending() const {
    return itinerary_.has_finished() ? SearchState::Found : SearchState::Exhausted;
  }

  /// Since the start of the present leg's first search.
  [[nodiscard]] double leg_risk() const {
    return itinerary_.risk_after(itinerary_.at_frame(leg_start_frame_));
  }

  /// On a way of 200 tiles the first retry is for a risk of 1%, the second for 9%, the third for
  /// 25%, and so on. A shorter way can afford more.
  [[nodiscard]] bool is_worth_a_retry() const {
    const double odd = 1 + 2 * retries_ * std::clamp(allowance_.tiles() / 200, 0.25, 1.0);
    return dead_ends_ == 0 && retries_ < most_retries && leg_risk() > 0.01 * odd * odd &&
           allowance_.for_retries(simulated_frames()) > 0;
  }

  void extend() {
    itinerary_.settle();
    const double left = itinerary_.tiles_left_at(itinerary_.last());
    target_ = left < 1.5 * leg_tiles ? -1 : left - leg_tiles;
    retries_ = 0;
    const double back = overlap_tiles.at(dead_ends_);
    const int from = itinerary_.before(itinerary_.last(), back);
    leg_start_frame_ = itinerary_[from].stance.frame;
    const std::int64_t spent = simulated_frames();
    const bool is_poor = allowance_.for_care(spent) <= 0;
    was_poor_ = was_poor_ || is_poor;
    is_careless_ = is_poor || dead_ends_ >= 2;
    search_work_ = std::min(most_extension_work,
                            is_careless_ ? allowance_.left(spent) : allowance_.for_care(spent));
    start_search(from, tactics(dead_ends_ == 0));
  }

  /// For one of the leg's earlier losses, since a retry replaces all that follows. It begins from 3
  /// to 30 tiles before that.
  void retry() {
    ++retries_;
    is_careless_ = false;
    const int spot =
        itinerary_.at_share_of_risk(itinerary_.at_frame(leg_start_frame_), random_.uniform() / 2);
    const int from = itinerary_.before(spot, 3 * portable_exp(2.3 * random_.uniform()));
    Tactics other = tactics(false);
    const double tiles = itinerary_.tiles_left_at(from) - std::max(target_, 0.0);
    search_work_ = std::min(most_retry_shares * other.pace.frames_a_tile * tiles,
                            allowance_.for_retries(simulated_frames()));
    start_search(from, std::move(other));
  }

  Tactics tactics(bool is_first_try) {
    const double budget = is_careless_ ? 0 : allowance_.a_tile(simulated_frames());
    return is_first_try ? usual_tactics(brief_, game_->profile(), budget)
                        : other_tactics(brief_, game_->profile(), budget, random_);
  }

  void start_search(int from, Tactics chosen) {
    const Waypoint<G>& start = itinerary_[from];
    from_ = from;
    search_.emplace(
        *game_, table_, std::move(chosen), start.stance,
        is_careless_ ? Rollouts<G>::only(start.stance.state, start.stance.frame) : start.rollouts,
        target_);
  }

  void continue_search() {
    RolloutSearch<G>& search = search_.value();
    const SearchState state = search.step();
    const auto work = static_cast<double>(search.simulated_frames());
    if (state == SearchState::Running && work < search_work_) return;
    const RouteLeg leg = state == SearchState::Found ? search.leg() : RouteLeg{};
    simulated_frames_ += search.simulated_frames();
    expanded_ += search.expanded();
    search_.reset();

    std::optional<JudgedLeg<G>> judged;
    if (state == SearchState::Found) judged = jury_.judge(itinerary_[from_], leg);
    const bool is_extension = retries_ == 0;
    if (is_extension) dead_ends_ = judged ? 0 : dead_ends_ + 1;
    if (!judged) return;
    // A retry that is a little worse may yet be the better once it is polished too.
    const double excess = is_extension ? -1 : itinerary_.excess_of(*judged);
    const bool has_promise = excess < 1.5 * itinerary_.risk_after(from_) + 0.01;
    if (excess < 0) itinerary_.replace_after(from_, std::move(*judged));
    allowance_.reach(itinerary_.tiles_left_at(itinerary_.last()));
    polishes_ = 0;
    // A polish also keeps the rollouts together, which makes the next search cheaper.
    const bool can_afford = allowance_.a_tile(simulated_frames()) > least_polish_budget;
    if (has_promise && can_afford && (is_extension || leg_risk() > polish_risk)) start_polish(leg);
  }

  void start_polish(RouteLeg leg) {
    ++polishes_;
    const Polishing polishing =
        leg_risk() > polish_risk ? Polishing::RiskyInputs : Polishing::NeedlessInputs;
    polish_.emplace(*game_, polish_samples_, polish_prices(brief_), polishing,
                    itinerary_[from_].stance, itinerary_[from_].rollouts, std::move(leg));
  }

  void continue_polish() {
    Polish<G>& polish = polish_.value();
    if (!polish.is_done()) {
      polish.step();
      return;
    }
    const RouteLeg leg = polish.leg();
    std::optional<JudgedLeg<G>> judged;
    if (polish.has_changed()) judged = jury_.judge(itinerary_[from_], leg);
    simulated_frames_ += polish.simulated_frames();
    polish_.reset();
    if (!judged || itinerary_.excess_of(*judged) >= 0) return;
    itinerary_.replace_after(from_, std::move(*judged));
    const bool is_risky = itinerary_.risk_after(from_) > second_polish_risk;
    if (polishes_ == 1 && is_risky && allowance_.for_retries(simulated_frames()) > 0)
      start_polish(leg);
  }

  const G* game_;
  CostToGo table_;
  Brief brief_;
  ErrorSamples jury_samples_;
  ErrorSamples polish_samples_;
  Jury<G> jury_;
  Itinerary<G> itinerary_;
  Allowance allowance_;
  Random random_{0, 0};
  bool was_poor_ = false;

  // Of the present leg.
  int leg_start_frame_ = 0;
  /// In tiles left. Below 0 it is the goal.
  double target_ = 0;
  int dead_ends_ = 0;
  int retries_ = 0;
  /// Whether it is planned as for a player who makes no errors, so as to get on at all.
  bool is_careless_ = false;

  // Of the present try at it, which is a search and up to two polishes.
  int from_ = 0;
  std::optional<RolloutSearch<G>> search_;
  double search_work_ = 0;
  std::optional<Polish<G>> polish_;
  int polishes_ = 0;

  /// By the searches and polishes that have ended.
  std::int64_t simulated_frames_ = 0;
  std::int64_t expanded_ = 0;
};

}  // namespace leeway
