#pragma once

#include "analysis/planning/algorithm.hpp"
#include "analysis/planning/search_adapter.hpp"
#include "analysis/planning/searches/best_first_log.hpp"
#include "analysis/planning/step_search.hpp"

namespace leeway {

template <Domain D, Game G>
std::unique_ptr<RouteSearch> start_best_first_over(const G& game, const SearchTask& task) {
  return std::make_unique<SearchAdapter<G, StepSearch<G, D, StepObserver<G>>>>(
      game, game, task.settings, task.limits, StepObserver<G>(game, task.recording));
}

// Each is a unit of its own, since together they would take too long to compile.

std::unique_ptr<RouteSearch> start_over_steps(const SearchTask& task);
std::unique_ptr<RouteSearch> start_over_holds(const SearchTask& task);

}  // namespace leeway
