#pragma once

// Goes through a route input by input, and drops or moves each one when that loses fewer of many
// rollouts over the next few seconds. The route reaches the goal after every change.

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>
#include <vector>

#include "analysis/forgiving/improver_budget.hpp"
#include "analysis/forgiving/prices.hpp"
#include "analysis/forgiving/rollouts.hpp"
#include "analysis/hands/hands.hpp"
#include "analysis/playback/route.hpp"
#include "games/replay_limits.hpp"

namespace leeway {

template <Game G>
class Polish {
 public:
  /// The inputs must reach the goal. The game and the samples must outlive the polish.
  Polish(const G& game, Replay inputs, const ErrorSamples& samples, Prices prices,
         PolishSettings settings)
      : game_(&game),
        second_(game.profile().frames_per_second),
        prices_(prices),
        settings_(std::move(settings)),
        inputs_(std::move(inputs)),
        frames_(simulate(game, inputs_, max_replay_frame).frames),
        rollouts_(game.start(), 0, samples),
        leader_(game) {}

  [[nodiscard]] bool is_done() const { return next_ >= inputs_.size(); }
  [[nodiscard]] std::int64_t simulated_frames() const { return simulated_frames_; }
  [[nodiscard]] Replay inputs() const {
    return in_order(inputs_, 0, std::numeric_limits<int>::max());
  }

  /// Settles one input.
  void step() {
    catch_up(inputs_[next_].frame - second_ / 4 - rollouts_.largest_error());
    Candidate best{.inputs = inputs_,
                   .frames = frames_,
                   .horizon = inputs_[next_].frame + settings_.horizon_seconds * second_,
                   .order = std::vector<int>(rollouts_.size())};
    std::iota(best.order.begin(), best.order.end(), 0);
    judge(best, endless);

    const bool is_dropped = adopt(best, dropped(best));
    for (const Scope scope : {Scope::Input, Scope::Pair, Scope::Tail}) {
      if (!is_dropped) slide(best, scope);
    }
    inputs_ = std::move(best.inputs);
    frames_ = best.frames;
    if (!is_dropped) rollouts_.add(inputs_[next_++]);
  }

 private:
  using State = G::State;

  static constexpr double endless = std::numeric_limits<double>::infinity();
  /// Less than this is chance.
  static constexpr double least_gain = 0.001;
  /// The rollouts err more than the player does, so their losses count for less.
  static constexpr double loss_weight = 0.7;
  /// Only a route from another search can have a hurried input. This outweighs any loss.
  static constexpr double hurry_price = 1;

  /// What moves with an input: nothing, the next input of its button, or all that follow it.
  enum class Scope : std::uint8_t { Input, Pair, Tail };

  struct Candidate {
    Replay inputs;
    /// To the goal, as far as is known.
    int frames = 0;
    int horizon = 0;
    /// Those that were lost come first, since they are the likeliest to sink the next candidate
    /// too.
    std::vector<int> order;
    int lost = 0;
    double cost = endless;
  };

  /// Moved inputs keep their places in the list, which is in order only for each button.
  static Replay in_order(const Replay& all, int from_frame, int until) {
    Replay inputs;
    for (const Input& input : all) {
      if (input.frame < from_frame || input.frame >= until) continue;
      inputs.insert(std::ranges::upper_bound(inputs, input.frame, {}, &Input::frame), input);
    }
    return inputs;
  }

  /// The next input of the same button as the one being settled.
  [[nodiscard]] Replay::iterator partner_in(Replay& inputs) const {
    const auto current = inputs.begin() + static_cast<std::ptrdiff_t>(next_);
    return std::find_if(current + 1, inputs.end(), [&](const Input& input) {
      return input.action.button == current->action.button;
    });
  }

  [[nodiscard]] Candidate dropped(Candidate candidate) const {
    Replay& inputs = candidate.inputs;
    if (const auto partner = partner_in(inputs); partner != inputs.end()) inputs.erase(partner);
    inputs.erase(inputs.begin() + static_cast<std::ptrdiff_t>(next_));
    return candidate;
  }

  [[nodiscard]] Candidate moved(Candidate candidate, Scope scope, int frames) const {
    if (scope == Scope::Pair) partner_in(candidate.inputs)->frame += frames;
    if (scope == Scope::Tail) {
      candidate.horizon += frames;
      candidate.frames += frames;
    }
    const std::size_t count = scope == Scope::Tail ? std::dynamic_extent : 1;
    for (Input& input : std::span(candidate.inputs).subspan(next_, count)) input.frame += frames;
    return candidate;
  }

  void slide(Candidate& best, Scope scope) {
    if (scope == Scope::Pair && partner_in(best.inputs) == best.inputs.end()) return;
    for (const int frames : settings_.slides) {
      for (int moves = 0; moves < second_ / 4; ++moves) {
        const bool is_flawless =
            best.lost == 0 && count_hurried(best.inputs, game_->profile()) == 0;
        if (is_flawless || !adopt(best, moved(best, scope, frames))) break;
      }
    }
  }

  bool adopt(Candidate& best, Candidate candidate) {
    if (!is_playable(candidate.inputs)) return false;
    judge(candidate, best.cost - least_gain);
    if (candidate.cost >= best.cost - least_gain) return false;
    best = std::move(candidate);
    return true;
  }

  /// Whether each button's inputs are still in order, and the rollouts are not yet past any that
  /// moved.
  [[nodiscard]] bool is_playable(const Replay& inputs) const {
    const int first_frame =
        rollouts_.frame() > 0 ? rollouts_.frame() + rollouts_.largest_error() : 0;
    PerButton<int> previous(-1);
    for (std::size_t index = 0; index < inputs.size(); ++index) {
      const Input& input = inputs[index];
      if (input.frame <= std::exchange(previous[input.action.button], input.frame)) return false;
      if (index >= next_ && input.frame < first_frame) return false;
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

  void play(Playthrough<G>& run, const Replay& inputs, int until) {
    const int from = run.frame();
    run.play(in_order(inputs, from, until), until);
    run.run_until(until);
    simulated_frames_ += run.frame() - from;
  }

  void catch_up(int frame) {
    const auto rest = std::span(inputs_).subspan(next_);
    frame = std::min(frame,
                     std::ranges::min(rest, {}, &Input::frame).frame - rollouts_.largest_error());
    if (frame <= rollouts_.frame()) return;
    play(leader_, inputs_, frame);
    std::vector<int> lost;
    for (int rollout = 0; rollout < rollouts_.size(); ++rollout) {
      simulated_frames_ += rollouts_.play(*game_, rollout, frame);
      if (!is_with(rollouts_.state(rollout), leader_.state())) lost.push_back(rollout);
    }
    rollouts_.arrive_at(frame, lost);
    if (std::ssize(lost) == rollouts_.size()) rollouts_.gather_at(leader_.state());
  }

  /// Sets the candidate's cost, unless that is past the bound.
  void judge(Candidate& candidate, double bound) {
    candidate.cost = endless;
    Playthrough<G> leader = leader_;
    play(leader, candidate.inputs, candidate.horizon);
    if (leader.state().outcome == Outcome::Dead) return;

    const int horizon = leader.is_over() ? leader.frame() + 2 * second_ : candidate.horizon;
    Rollouts<G> rollouts = rollouts_;
    for (const Input& input : std::span(candidate.inputs).subspan(next_)) {
      if (input.frame < horizon + rollouts.largest_error()) rollouts.add(input);
    }
    candidate.cost = prices_.input * static_cast<double>(candidate.inputs.size()) +
                     prices_.second * candidate.frames / second_ +
                     hurry_price * count_hurried(candidate.inputs, game_->profile());
    candidate.lost = 0;
    for (int place = 0; place < rollouts.size() && candidate.cost < bound; ++place) {
      const int rollout = candidate.order[place];
      simulated_frames_ += rollouts.play(*game_, rollout, horizon);
      if (is_with(rollouts.state(rollout), leader.state())) continue;
      candidate.cost += loss_weight / rollouts.size();
      std::swap(candidate.order[place], candidate.order[candidate.lost++]);
    }
    if (candidate.cost < bound && bound != endless) play_out(candidate, leader);
  }

  /// Corrects the candidate's length. It comes last, since on a long level it costs the most.
  void play_out(Candidate& candidate, Playthrough<G> run) {
    const int patience = std::max(default_frame_limit(game_->profile(), candidate.inputs),
                                  candidate.frames + 2 * second_);
    play(run, candidate.inputs, std::max(candidate.horizon, patience));
    candidate.cost += prices_.second * (run.frame() - candidate.frames) / second_;
    candidate.frames = run.frame();
    if (run.state().outcome != Outcome::Goal) candidate.cost = endless;
  }

  const G* game_;
  int second_;
  Prices prices_;
  PolishSettings settings_;
  Replay inputs_;
  int frames_;
  /// The inputs before this one are settled, and the rollouts have been given them.
  std::size_t next_ = 0;
  Rollouts<G> rollouts_;
  /// The route itself, at the rollouts' frame.
  Playthrough<G> leader_;
  std::int64_t simulated_frames_ = 0;
};

}  // namespace leeway
