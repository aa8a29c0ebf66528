#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <utility>

#include "game/game.hpp"
#include "planning/search_settings.hpp"
#include "search/domain.hpp"

namespace leeway {

/// The gap before a route's first input. It is longer than any modifier's window.
inline constexpr int endless_gap = std::numeric_limits<std::int16_t>::max();

/// What a step holds while its frames run.
struct Decision {
  Buttons held;
  /// Frames since the previous input; 0 when this step makes no input.
  std::int16_t gap = 0;

  [[nodiscard]] bool has_input() const { return gap > 0; }
};

/// A game as the thesis searches it: a step is one of the game's moves, cut short if it reaches
/// the goal or dies.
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

  StepDomain(G game, const SearchSettings& settings)
      : game_(std::move(game)), frame_skip_(settings.step_frames), merge_(settings.merge) {}

  [[nodiscard]] State start() const { return {.game = game_.start()}; }

  [[nodiscard]] Key key(const State& state) const {
    if (merge_ == Merge::State) return game_.key(state.game);
    const Cell cell = cell_of(game_, state.game);
    return {.x = cell.col, .y = cell.row, .outcome = state.game.outcome};
  }

  [[nodiscard]] bool is_goal(const State& state) const {
    return state.game.outcome == Outcome::Goal;
  }

  [[nodiscard]] bool is_dead(const State& state) const {
    return state.game.outcome == Outcome::Dead;
  }

  [[nodiscard]] double distance_to_goal(const State& state) const {
    return leeway::distance_to_goal(game_, game_.position(state.game));
  }

  [[nodiscard]] int expand(const State& state, auto visit) const {
    int frames = 0;
    game_.for_each_move(state.game, [&](Buttons held) {
      const Step<State, Decision> step = follow(state, held);
      frames += step.frames;
      visit(step);
    });
    return frames;
  }

  [[nodiscard]] Step<State, Decision> follow(const State& from, Buttons held) const {
    Step<State, Decision> step{.state = from, .action = {.held = held}};
    State& state = step.state;
    if (held != state.game.held) {
      step.action.gap = std::exchange(state.frames_since_input, 0);
      hold(game_, state.game, held);
    }
    const int frames = game_.move_frames(state.game, frame_skip_);
    for (; step.frames < frames && state.game.outcome == Outcome::Playing; ++step.frames) {
      game_.advance(state.game);
    }
    state.frames_since_input =
        static_cast<std::int16_t>(std::min(state.frames_since_input + step.frames, endless_gap));
    return step;
  }

 private:
  G game_;
  int frame_skip_;
  Merge merge_;
};

}  // namespace leeway
