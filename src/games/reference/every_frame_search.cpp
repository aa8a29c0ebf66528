// The reference game has so few states that a search can try any inputs in every frame.

#include "core/search/best_first.hpp"
#include "games/reference/reference_game.hpp"
#include "games/route_search.hpp"

namespace leeway {
namespace {

struct EveryFrameDomain {
  using State = ReferenceGame::State;
  using Key = State;
  /// Only whether the goal can be reached matters, not how.
  struct Action {};

  const ReferenceGame* game = nullptr;

  [[nodiscard]] State start() const { return game->start(); }
  [[nodiscard]] static Key key(const State& state) { return state; }
  [[nodiscard]] static bool is_goal(const State& state) { return state.outcome == Outcome::Goal; }
  [[nodiscard]] static bool is_dead(const State& state) { return state.outcome == Outcome::Dead; }

  [[nodiscard]] double distance_to_goal(const State& state) const {
    return leeway::distance_to_goal(*game, game->position(state));
  }

  [[nodiscard]] int expand(const State& state, auto visit) const {
    int frames = 0;
    game->for_each_next_frame(state, [&](const State& next) {
      ++frames;
      visit(Step<State, Action>{.state = next, .frames = 1});
    });
    return frames;
  }
};

struct NoCost {
  Cost operator()(const StepOf<EveryFrameDomain>& /*step*/) const { return 0; }
};

struct LeastFrames {
  const ReferenceGame* game = nullptr;

  Cost operator()(const StepOf<EveryFrameDomain>& step) const {
    return game->least_frames_to_goal(step.state) * cost_per_frame;
  }
};

/// Greedy, so that it ends early when a route does exist.
class EveryFrameSearch final : public Search {
 public:
  EveryFrameSearch(const ReferenceGame& game, SearchLimits limits)
      : game_(&game), search_({&game}, {}, {&game}, Ranking{}, limits) {}

  SearchState run(std::int64_t work) override { return search_.run(work); }
  [[nodiscard]] std::int64_t expanded() const override { return search_.expanded(); }
  [[nodiscard]] std::int64_t simulated_frames() const override {
    return search_.simulated_frames();
  }

  [[nodiscard]] double share_of_way() const override {
    return leeway::share_of_way(*game_, game_->position(search_.best_state()));
  }

 private:
  const ReferenceGame* game_;
  BestFirst<EveryFrameDomain, NoCost, LeastFrames> search_;
};

}  // namespace

std::unique_ptr<Search> ReferenceGame::start_every_frame_search(SearchLimits limits) const {
  return std::make_unique<EveryFrameSearch>(*this, limits);
}

}  // namespace leeway
