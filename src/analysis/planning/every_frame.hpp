#pragma once

// A game with any inputs allowed in every frame. Exhausting it proves that no route exists.

#include <utility>

#include "core/search/best_first.hpp"
#include "games/game.hpp"

namespace leeway {

/// A game in which fine timing can reach places that its moves cannot.
template <class G>
concept TimingGame =
    Game<G> && requires(const G game, G::State state, void (*visit)(const typename G::State&)) {
      // Every state that one frame with any inputs at all can lead to.
      game.for_each_next_frame(state, visit);
    };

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
  [[nodiscard]] bool is_dead(const State& state) const { return state.outcome == Outcome::Dead; }

  [[nodiscard]] double distance_to_goal(const State& state) const {
    return leeway::distance_to_goal(game_, game_.position(state));
  }

  [[nodiscard]] int expand(const State& state, auto visit) const {
    if constexpr (TimingGame<G>) {
      int frames = 0;
      game_.for_each_next_frame(state, [&](const State& next) {
        ++frames;
        visit(Step<State, Action>{.state = next, .frames = 1});
      });
      return frames;
    }
    return 0;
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
