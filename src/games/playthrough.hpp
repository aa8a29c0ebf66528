#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "games/game.hpp"

namespace leeway {

/// How a run ended. A run that ends in frame n has n + 1 frames.
struct Ending {
  Outcome outcome = Outcome::Playing;
  int frames = 0;
  Point position;

  bool operator==(const Ending&) const = default;
};

/// One run of a game in progress. Copy it to branch the run. The game must outlive it.
template <Game G>
class Playthrough {
 public:
  explicit Playthrough(const G& game) : game_(&game), state_(game.start()) {}

  [[nodiscard]] const G::State& state() const { return state_; }
  /// The frames simulated so far, which is also the number of the next one.
  [[nodiscard]] int frame() const { return frame_; }
  [[nodiscard]] bool is_over() const { return state_.outcome != Outcome::Playing; }

  [[nodiscard]] Ending ending() const {
    return {.outcome = state_.outcome, .frames = frame_, .position = game_->position(state_)};
  }

  void apply(Action action) { game_->apply(state_, action); }

  /// Simulates up to, but not including, `frame`. Stops early at the goal or at death.
  void run_until(int frame) {
    while (frame_ < frame && !is_over()) {
      frame_ += advance_by(*game_, state_, std::min(frame - frame_, frames_between_checks));
      if (frame_ < frame && !is_over()) step_toward(frame);
    }
  }

  /// The same, visiting each new state.
  void run_until(int frame, auto visit) {
    while (frame_ < frame && !is_over()) {
      step_toward(frame);
      visit(state_);
    }
  }

  /// Runs up to an input's frame. False if the run ends or reaches `frame_limit` first.
  bool reach(int frame, int frame_limit) {
    run_until(std::min(frame, frame_limit));
    return !is_over() && frame < frame_limit;
  }

  /// Applies each input at its frame, for as long as the run lasts.
  void play(std::span<const Input> inputs, int frame_limit) {
    for (const Input& input : inputs) {
      if (!reach(input.frame, frame_limit)) return;
      apply(input.action);
    }
  }

 private:
  static constexpr int frames_between_checks = 32;

  /// Simulates one frame. One that changes nothing repeats until the next input, at `frame`.
  void step_toward(int frame) {
    const typename G::State before = state_;
    game_->advance(state_);
    frame_ = state_ == before ? frame : frame_ + 1;
  }

  const G* game_;
  G::State state_;
  int frame_ = 0;
};

/// Ten seconds past the last input: long enough for what it set in motion to end.
inline int default_frame_limit(const Profile& profile, const Replay& replay) {
  return (replay.empty() ? 0 : replay.back().frame) + 10 * profile.frames_per_second;
}

template <Game G>
Ending simulate(const G& game, const Replay& replay, int frame_limit) {
  Playthrough<G> run(game);
  run.play(replay, frame_limit);
  run.run_until(frame_limit);
  return run.ending();
}

/// Every state of a run. Element n is the state after n frames, before the inputs stamped n.
template <Game G>
std::vector<typename G::State> trace(const G& game, const Replay& replay, int frame_limit) {
  Playthrough<G> run(game);
  std::vector<typename G::State> states{run.state()};
  auto input = replay.begin();
  while (run.frame() < frame_limit && !run.is_over()) {
    for (; input != replay.end() && input->frame == run.frame(); ++input) run.apply(input->action);
    run.run_until(run.frame() + 1);
    states.push_back(run.state());
  }
  return states;
}

}  // namespace leeway
