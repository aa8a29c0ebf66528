#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "analysis/forgiving/error_samples.hpp"
#include "analysis/hands/hands.hpp"
#include "games/game.hpp"

namespace leeway {

/// Runs that all play one route blind, each with timing errors of its own.
template <Game G>
class Rollouts {
 public:
  using State = G::State;

  /// The samples must outlive the rollouts.
  Rollouts(const State& start, int frame, const ErrorSamples& samples)
      : samples_(&samples), frame_(frame), states_(samples.size(), start) {}

  [[nodiscard]] int frame() const { return frame_; }
  [[nodiscard]] int size() const { return static_cast<int>(states_.size()); }
  [[nodiscard]] int largest_error() const { return samples_->most(); }
  [[nodiscard]] const State& state(int rollout) const { return states_[rollout]; }

  void add(const Input& input) {
    int previous = cue_count() - 1;
    while (previous >= 0 && actions_[previous].button != input.action.button) --previous;
    for (int rollout = 0; rollout < size(); ++rollout) {
      Hands hands(previous < 0 ? frame_ : std::max(frame_, due(previous, rollout) + 1));
      due_.push_back(hands.make(input, samples_->of(inputs_made_, rollout)).frame);
    }
    actions_.push_back(input.action);
    ++inputs_made_;
  }

  /// Plays a rollout's inputs on a state, from one frame up to another or until any `stop` holds.
  /// Returns the frames simulated.
  int play(const G& game, int rollout, State& state, int from, int until, auto stop) const {
    constexpr bool never_stops = std::same_as<decltype(stop), std::nullptr_t>;
    int frame = from;
    while (frame < until && state.outcome == Outcome::Playing) {
      int next_input = until;
      for (int cue = 0; cue < cue_count(); ++cue) {
        const int at = due(cue, rollout);
        if (at == frame) game.apply(state, actions_[cue]);
        if (at > frame) next_input = std::min(next_input, at);
      }
      if constexpr (never_stops) {
        frame += advance_by(game, state, next_input - frame);
      } else {
        while (frame < next_input && state.outcome == Outcome::Playing) {
          game.advance(state);
          ++frame;
          if (stop(state)) return frame - from;
        }
      }
    }
    return frame - from;
  }

  int play(const G& game, int rollout, int until) {
    return play(game, rollout, states_[rollout], frame_, until, nullptr);
  }

  /// Call once every rollout has been played up to this frame. Those that were lost, listed in
  /// order, become copies of others, so that there are still as many.
  void arrive_at(int frame, std::span<const int> lost) {
    frame_ = frame;
    if (std::ssize(lost) < size()) replace(lost);
    const auto is_past = [&](int due) { return due < frame; };
    while (!actions_.empty() && std::ranges::all_of(std::span(due_).first(size()), is_past)) {
      actions_.erase(actions_.begin());
      due_.erase(due_.begin(), due_.begin() + size());
    }
  }

  /// Starts afresh when all were lost.
  void gather_at(const State& state) { std::ranges::fill(states_, state); }

 private:
  [[nodiscard]] int cue_count() const { return static_cast<int>(actions_.size()); }
  [[nodiscard]] int due(int cue, int rollout) const { return due_[cue * size() + rollout]; }

  void replace(std::span<const int> lost) {
    int survivor = frame_ % size();
    for (const int rollout : lost) {
      survivor = (survivor + 1) % size();
      while (std::ranges::binary_search(lost, survivor)) survivor = (survivor + 1) % size();
      states_[rollout] = states_[survivor];
      for (int cue = 0; cue < cue_count(); ++cue) due_[cue * size() + rollout] = due(cue, survivor);
    }
  }

  const ErrorSamples* samples_;
  int frame_;
  int inputs_made_ = 0;
  std::vector<State> states_;
  /// The inputs that some rollout has yet to make, and the frame at which each rollout does.
  std::vector<Action> actions_;
  std::vector<int> due_;
};

}  // namespace leeway
