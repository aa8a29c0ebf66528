#pragma once

// Goes through a leg input by input, and drops or moves each one when that loses fewer of many
// rollouts over the next few seconds. After every change the leg still ends where it did.

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>
#include <vector>

#include "analysis/forgiving/leg.hpp"
#include "analysis/forgiving/prices.hpp"
#include "analysis/forgiving/rollouts.hpp"
#include "analysis/forgiving/stance.hpp"
#include "analysis/hands/hands.hpp"

namespace leeway {

/// Which inputs are worth playing the rollouts for. Each takes in those after it.
enum class Polishing : std::uint8_t {
  EveryInput,
  /// Those soon after which a rollout is lost.
  RiskyInputs,
  /// Those without which the leg ends as before.
  NeedlessInputs,
};

template <Game G>
class Polish {
 public:
  /// The game and the samples must outlive the polish.
  Polish(const G& game, const ErrorSamples& samples, Prices prices, Polishing polishing,
         const Stance<G>& start, const Rollouts<G>& rollouts, RouteLeg leg)
      : game_(&game),
        samples_(&samples),
        second_(game.profile().frames_per_second),
        prices_(prices),
        polishing_(polishing),
        cleared_until_(polishing == Polishing::NeedlessInputs ? last_frame : -1),
        free_from_(start.free_from),
        leg_(std::move(leg)),
        rollouts_(rollouts.resampled(samples)),
        leader_{start.state, start.frame} {
    Rollout<G> run = leader_;
    play(run, leg_.inputs, leg_.end_frame);
    end_ = run.state;
  }

  [[nodiscard]] bool is_done() const { return next_ >= leg_.inputs.size(); }
  [[nodiscard]] bool has_changed() const { return has_changed_; }
  [[nodiscard]] std::int64_t simulated_frames() const { return simulated_frames_; }
  [[nodiscard]] RouteLeg leg() const {
    return {in_order(leg_.inputs, 0, last_frame), leg_.end_frame};
  }

  [[nodiscard]] double share_done() const {
    return static_cast<double>(next_) / static_cast<double>(leg_.inputs.size() + 1);
  }

  /// Settles one input.
  void step() {
    const int frame = leg_.inputs[next_].frame;
    if (frame <= cleared_until_ && !is_needless()) {
      ++next_;
      return;
    }
    catch_up();
    Candidate best{.leg = leg_,
                   .horizon = frame + horizon_seconds * second_,
                   .order = std::vector<int>(rollouts_.size())};
    std::iota(best.order.begin(), best.order.end(), 0);
    judge(best, endless);
    // The inputs soon after it have then been watched for long enough too.
    if (polishing_ == Polishing::RiskyInputs && best.lost == 0)
      cleared_until_ = frame + 2 * second_ / 3;

    const bool is_dropped = is_needless() && adopt(best, dropped(best));
    for (const Scope scope : {Scope::Input, Scope::Pair, Scope::Tail}) {
      if (!is_dropped) slide(best, scope);
    }
    leg_ = std::move(best.leg);
    if (!is_dropped) ++next_;
  }

 private:
  using State = G::State;

  static constexpr double endless = std::numeric_limits<double>::infinity();
  static constexpr int last_frame = std::numeric_limits<int>::max();
  /// How far past an input its rollouts are watched.
  static constexpr int horizon_seconds = 3;
  /// Less than this is chance.
  static constexpr double least_gain = 0.001;
  /// The rollouts err more than the player does, so their losses count for less.
  static constexpr double loss_weight = 0.7;
  /// Only a route from another search can have a hurried input. This outweighs any loss.
  static constexpr double hurry_price = 1;

  /// What moves with an input: nothing, the next input of its button, or all that follow it.
  enum class Scope : std::uint8_t { Input, Pair, Tail };

  struct Candidate {
    /// Moved inputs keep their places in the list, which is in order only for each button.
    RouteLeg leg;
    int horizon = 0;
    /// Those that were lost come first, since they are the likeliest to sink the next candidate
    /// too.
    std::vector<int> order;
    int lost = 0;
    double cost = endless;
  };

  static Replay in_order(std::span<const Input> all, int from_frame, int until) {
    Replay inputs;
    for (const Input& input : all) {
      if (input.frame < from_frame || input.frame >= until) continue;
      inputs.insert(std::ranges::upper_bound(inputs, input.frame, {}, &Input::frame), input);
    }
    return inputs;
  }

  [[nodiscard]] bool finishes() const { return end_.outcome == Outcome::Goal; }

  /// The next input of the same button as the one being settled.
  [[nodiscard]] Replay::iterator partner_in(Replay& inputs) const {
    const auto current = inputs.begin() + static_cast<std::ptrdiff_t>(next_);
    return std::find_if(current + 1, inputs.end(), [&](const Input& input) {
      return input.action.button == current->action.button;
    });
  }

  [[nodiscard]] Candidate dropped(Candidate candidate) const {
    Replay& inputs = candidate.leg.inputs;
    if (const auto partner = partner_in(inputs); partner != inputs.end()) inputs.erase(partner);
    inputs.erase(inputs.begin() + static_cast<std::ptrdiff_t>(next_));
    return candidate;
  }

  [[nodiscard]] Candidate moved(Candidate candidate, Scope scope, int frames) const {
    Replay& inputs = candidate.leg.inputs;
    if (scope == Scope::Pair) partner_in(inputs)->frame += frames;
    if (scope == Scope::Tail) {
      candidate.horizon += frames;
      candidate.leg.end_frame += frames;
    }
    const std::size_t count = scope == Scope::Tail ? std::dynamic_extent : 1;
    for (Input& input : std::span(inputs).subspan(next_, count)) input.frame += frames;
    return candidate;
  }

  bool is_needless() {
    Candidate without = dropped({.leg = leg_, .cost = 0});
    play_out(without, leader_);
    return without.cost != endless;
  }

  void slide(Candidate& best, Scope scope) {
    if (scope == Scope::Pair && partner_in(best.leg.inputs) == best.leg.inputs.end()) return;
    for (const int frames : {1, -1, 3, -3}) {
      for (int moves = 0; moves < second_ / 4; ++moves) {
        const bool is_flawless =
            best.lost == 0 && count_hurried(best.leg.inputs, game_->profile()) == 0;
        if (is_flawless || !adopt(best, moved(best, scope, frames))) break;
      }
    }
  }

  bool adopt(Candidate& best, Candidate candidate) {
    if (!is_playable(candidate.leg)) return false;
    judge(candidate, best.cost - least_gain);
    if (candidate.cost >= best.cost - least_gain) return false;
    best = std::move(candidate);
    has_changed_ = true;
    return true;
  }

  /// Whether each button's inputs are still in order, and the rollouts are not yet past any that
  /// moved.
  [[nodiscard]] bool is_playable(const RouteLeg& leg) const {
    const int first_frame = rollouts_.frame() > 0 ? rollouts_.frame() + samples_->most() : 0;
    PerButton<int> free_from = free_from_;
    for (std::size_t index = 0; index < leg.inputs.size(); ++index) {
      const auto& [frame, action] = leg.inputs[index];
      if (frame < std::exchange(free_from[action.button], frame + 1)) return false;
      if (index >= next_ && frame < std::max(first_frame, leader_.frame)) return false;
      if (frame >= leg.end_frame && !finishes()) return false;
    }
    return true;
  }

  [[nodiscard]] bool is_with(const State& rollout, const State& leader) const {
    if (rollout.outcome != Outcome::Playing) return rollout.outcome == Outcome::Goal;
    if (leader.outcome == Outcome::Goal) return false;
    const Point at = position_in_tiles(*game_, rollout);
    const Point aim = position_in_tiles(*game_, leader);
    if (game_->profile().is_top_down()) return distance(at, aim) < 1.5;
    // One that is higher up will come down.
    return std::abs(at.x - aim.x) < 2.5 && at.y - aim.y < 3.5;
  }

  /// Without any error.
  void play(Rollout<G>& run, const Replay& inputs, int until) {
    run.inputs = in_order(inputs, run.frame, until);
    run.next = 0;
    simulated_frames_ += run.play_until(*game_, until);
  }

  /// The leader, with the settled inputs that it has yet to make.
  [[nodiscard]] Rollout<G> flawless_rollout() const {
    return {leader_.state, leader_.frame,
            in_order(std::span(leg_.inputs).first(next_), leader_.frame, last_frame)};
  }

  /// Plays on to a little before the inputs that may yet move.
  void catch_up() {
    const auto rest = std::span(leg_.inputs).subspan(next_);
    const int frame = std::min(rest.front().frame - second_ / 4,
                               std::ranges::min(rest, {}, &Input::frame).frame) -
                      samples_->most();
    if (frame <= leader_.frame) return;
    play(leader_, leg_.inputs, frame);
    const auto settled = std::span(leg_.inputs).subspan(given_, next_ - given_);
    samples_->in_turn(settled, given_, mistimed_);
    Rollouts<G> survivors(frame);
    for (int number = 0; number < rollouts_.size(); ++number) {
      rollouts_.take(number, mistimed_, rollout_);
      simulated_frames_ += rollout_.play_until(*game_, frame);
      if (!is_with(rollout_.state, leader_.state)) continue;
      survivors.add(rollout_);
      survivors.place_last(position_in_tiles(*game_, rollout_.state).x);
    }
    if (survivors.size() == 0) survivors.add(flawless_rollout());
    rollouts_ = survivors.resampled(*samples_);
    given_ = next_;
  }

  /// Sets the candidate's cost, unless that is past the bound.
  void judge(Candidate& candidate, double bound) {
    const RouteLeg& leg = candidate.leg;
    candidate.cost = endless;
    Rollout<G> leader = leader_;
    play(leader, leg.inputs,
         finishes() ? candidate.horizon : std::min(candidate.horizon, leg.end_frame));
    if (leader.state.outcome == Outcome::Dead) return;

    const int horizon = leader.frame + (leader.is_playing() ? 0 : 2 * second_);
    auto meant = std::span(leg.inputs).subspan(given_);
    const auto is_late = [&](const Input& input) { return input.frame > horizon + second_ / 2; };
    meant = {meant.begin(), std::ranges::find_if(meant, is_late)};
    samples_->in_turn(meant, given_, mistimed_);
    candidate.cost = prices_.input * static_cast<double>(leg.inputs.size()) +
                     prices_.second * leg.end_frame / second_ +
                     hurry_price * count_hurried(leg.inputs, game_->profile());
    candidate.lost = 0;
    for (int place = 0; place < rollouts_.size() && candidate.cost < bound; ++place) {
      rollouts_.take(candidate.order[place], mistimed_, rollout_);
      simulated_frames_ += rollout_.play_until(*game_, horizon);
      if (is_with(rollout_.state, leader.state)) continue;
      candidate.cost += loss_weight / rollouts_.size();
      std::swap(candidate.order[place], candidate.order[candidate.lost++]);
    }
    if (candidate.cost < bound && bound != endless) play_out(candidate, leader);
  }

  /// Checks where the candidate ends. It comes last, since on a long leg it costs the most.
  void play_out(Candidate& candidate, Rollout<G> run) {
    RouteLeg& leg = candidate.leg;
    if (finishes()) {
      play(run, leg.inputs, leg.end_frame + 2 * second_);
      candidate.cost += prices_.second * (run.frame - leg.end_frame) / second_;
      leg.end_frame = run.frame;
      if (run.state.outcome != Outcome::Goal) candidate.cost = endless;
      return;
    }
    play(run, leg.inputs, leg.end_frame);
    const double tiles_off =
        distance(position_in_tiles(*game_, run.state), position_in_tiles(*game_, end_));
    if (!run.is_playing() || run.state.held != end_.held || tiles_off > 1) candidate.cost = endless;
  }

  const G* game_;
  const ErrorSamples* samples_;
  int second_;
  Prices prices_;
  Polishing polishing_;
  /// Inputs up to this frame are left as they are, unless they are needless.
  int cleared_until_;
  /// At the start of the leg.
  PerButton<int> free_from_;
  State end_;
  RouteLeg leg_;
  bool has_changed_ = false;
  /// The inputs before these are settled, and have been given to the rollouts.
  std::size_t next_ = 0;
  std::size_t given_ = 0;
  Rollouts<G> rollouts_;
  /// The leg itself, at about the rollouts' frame.
  Rollout<G> leader_;
  Rollout<G> rollout_;
  std::vector<Mistimed> mistimed_;
  std::int64_t simulated_frames_ = 0;
};

}  // namespace leeway
