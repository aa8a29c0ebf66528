#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "analysis/forgiving/mistimings.hpp"
#include "games/game.hpp"

namespace leeway {

/// Followers who all play one route blind, each with timing errors of its own.
template <Game G>
class Swarm {
 public:
  using State = G::State;

  /// The mistimings must outlive the swarm.
  Swarm(const State& start, int frame, const Mistimings& mistimings)
      : mistimings_(&mistimings), frame_(frame), states_(mistimings.followers(), start) {}

  [[nodiscard]] int frame() const { return frame_; }
  [[nodiscard]] int size() const { return static_cast<int>(states_.size()); }
  [[nodiscard]] int largest_error() const { return mistimings_->most(); }
  [[nodiscard]] const State& state(int follower) const { return states_[follower]; }

  /// As in a noisy run, an input never meets or overtakes the previous one of its button.
  void add(const Input& input) {
    int previous = cue_count() - 1;
    while (previous >= 0 && actions_[previous].button != input.action.button) --previous;
    for (int follower = 0; follower < size(); ++follower) {
      const int earliest = previous < 0 ? frame_ : std::max(frame_, due(previous, follower) + 1);
      due_.push_back(std::max(input.frame + mistimings_->of(inputs_made_, follower), earliest));
    }
    actions_.push_back(input.action);
    ++inputs_made_;
  }

  /// Plays a follower's inputs on a state, from one frame up to another or until any `stop` holds.
  /// Returns the frames simulated.
  int play(const G& game, int follower, State& state, int from, int until, auto stop) const {
    constexpr bool never_stops = std::same_as<decltype(stop), std::nullptr_t>;
    int frame = from;
    while (frame < until && state.outcome == Outcome::Playing) {
      int next_input = until;
      for (int cue = 0; cue < cue_count(); ++cue) {
        const int at = due(cue, follower);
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

  int play(const G& game, int follower, int until) {
    return play(game, follower, states_[follower], frame_, until, nullptr);
  }

  /// Call once every follower has been played up to this frame. Those that were lost, listed in
  /// order, become copies of others, so that the swarm stays as large.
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
  [[nodiscard]] int due(int cue, int follower) const { return due_[cue * size() + follower]; }

  void replace(std::span<const int> lost) {
    int survivor = frame_ % size();
    for (const int follower : lost) {
      survivor = (survivor + 1) % size();
      while (std::ranges::binary_search(lost, survivor)) survivor = (survivor + 1) % size();
      states_[follower] = states_[survivor];
      for (int cue = 0; cue < cue_count(); ++cue)
        due_[cue * size() + follower] = due(cue, survivor);
    }
  }

  const Mistimings* mistimings_;
  int frame_;
  int inputs_made_ = 0;
  std::vector<State> states_;
  /// The inputs that some follower has yet to make, and the frame at which each follower does.
  std::vector<Action> actions_;
  std::vector<int> due_;
};

}  // namespace leeway
