#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <utility>

#include "game/game.hpp"
#include "search/domain.hpp"

namespace leeway {

/// The gap before a route's first input. It is longer than any modifier's window.
inline constexpr int endless_gap = std::numeric_limits<std::int16_t>::max();

/// What a step does before its frames run: one action, or nothing.
struct Decision {
  Action action;
  /// Frames since the previous input; 0 when this step makes no input.
  std::int16_t gap = 0;

  [[nodiscard]] bool has_input() const { return gap > 0; }
};

/// A game as the thesis searches it: a step makes at most one input, then runs a fixed number of
/// frames, or fewer if it reaches the goal.
template <Game G>
class StepDomain {
 public:
  struct State {
    G::State game;
    std::int16_t frames_since_input = endless_gap;
  };
  /// As in the thesis, duplicates are judged by the game alone, although the modifiers also look at
  /// the time since the last input. Modified searches are therefore not optimal.
  using Key = G::State;
  using Action = Decision;

  StepDomain(G game, int step_frames) : game_(std::move(game)), step_frames_(step_frames) {}

  [[nodiscard]] State start() const { return {.game = game_.start()}; }
  [[nodiscard]] Key key(const State& state) const { return state.game; }
  [[nodiscard]] bool is_goal(const State& state) const {
    return state.game.outcome == Outcome::Goal;
  }

  [[nodiscard]] int expand(const State& state, auto visit) const {
    int frames = take_step({.state = state}, visit);
    game_.for_each_action(state.game, [&](leeway::Action action) {
      Step<State, Decision> step{
          .state = {.game = state.game, .frames_since_input = 0},
          .action = {.action = action, .gap = state.frames_since_input},
      };
      game_.apply(step.state.game, action);
      frames += take_step(step, visit);
    });
    return frames;
  }

 private:
  int take_step(Step<State, Decision> step, auto& visit) const {
    State& state = step.state;
    for (; step.frames < step_frames_ && state.game.outcome == Outcome::Playing; ++step.frames) {
      game_.advance(state.game);
    }
    state.frames_since_input =
        static_cast<std::int16_t>(std::min(state.frames_since_input + step.frames, endless_gap));
    if (state.game.outcome != Outcome::Dead) visit(step);
    return step.frames;
  }

  G game_;
  int step_frames_;
};

}  // namespace leeway
