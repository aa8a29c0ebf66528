#pragma once

// A game with any inputs allowed in every frame. Exhausting it proves that no route exists.

#include <utility>

#include "game/game.hpp"
#include "search/best_first.hpp"

namespace leeway {

template <Game G>
class EveryFrameDomain {
 public:
  using State = G::State;
  using Key = G::State;
  /// Only whether the goal can be reached matters, not how.
  struct Action {};

  explicit EveryFrameDomain(G game) : game_(std::move(game)) {}

  [[nodiscard]] State start() const { return game_.start(); }
  [[nodiscard]] Key key(const State& state) const { return state; }
  [[nodiscard]] bool is_goal(const State& state) const { return state.outcome == Outcome::Goal; }

  [[nodiscard]] int expand(const State& state, auto visit) const {
    int frames = 0;
    game_.for_each_next_frame(state, [&](const State& next) {
      ++frames;
      if (next.outcome != Outcome::Dead) visit(Step<State, Action>{.state = next, .frames = 1});
    });
    return frames;
  }

 private:
  G game_;
};

struct NoCost {
  Cost operator()(const auto& /*step*/) const { return 0; }
};

template <Game G>
struct LeastFrames {
  G game;

  Cost operator()(const StepOf<EveryFrameDomain<G>>& step) const {
    return game.least_frames_to_goal(step.state) * cost_per_frame;
  }
};

/// Greedy, so that it ends early when a route does exist.
template <Game G>
using EveryFrameSearch = BestFirst<EveryFrameDomain<G>, NoCost, LeastFrames<G>>;

}  // namespace leeway
