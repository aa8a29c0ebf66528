#pragma once

#include <utility>

#include "analysis/planning/route_search.hpp"

namespace leeway {

/// Gives a search over a game's steps the common interface.
template <Game G, class Search, class Interface = RouteSearch>
class SearchAdapter : public Interface {
 public:
  SearchAdapter(G game, Search search) : game_(std::move(game)), search_(std::move(search)) {}

  SearchState run(std::int64_t work) override { return search_.run(work); }
  [[nodiscard]] std::int64_t expanded() const override { return search_.expanded(); }

  [[nodiscard]] std::int64_t simulated_frames() const override {
    return search_.simulated_frames();
  }

  [[nodiscard]] TimedInputs best_inputs() const override {
    TimedInputs route;
    Buttons held;
    for (const auto& step : search_.best_path()) {
      for_each_change(held, step.action.held,
                      [&](Action action) { route.inputs.push_back({route.frames, action}); });
      held = step.action.held;
      route.frames += step.frames;
    }
    return route;
  }

  [[nodiscard]] double share_of_way() const override {
    return leeway::share_of_way(game_, game_.position(search_.best_state().game));
  }

  void mark(Area& area) const override {
    search_.for_each_state([&](const auto& state) {
      if constexpr (SideOnGame<G>) {
        const Gait gait = game_.gait(state.game);
        area.add(cell_of_feet(gait), gait.is_airborne ? Presence::Passed : Presence::Stood);
      } else {
        area.add(cell_of(game_, state.game), Presence::Stood);
      }
    });
  }

 protected:
  Search& search() { return search_; }
  [[nodiscard]] const Search& search() const { return search_; }

 private:
  G game_;
  Search search_;
};

}  // namespace leeway
