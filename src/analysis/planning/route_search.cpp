#include "analysis/planning/route_search.hpp"

#include "analysis/planning/hold_domain.hpp"
#include "analysis/planning/quickest_search.hpp"
#include "analysis/planning/search_adapter.hpp"
#include "analysis/planning/step_search.hpp"
#include "analysis/planning/tree_searches.hpp"

namespace leeway {
namespace {

template <class D, Game G>
std::unique_ptr<RouteSearch> start_best_first(const G& game, const SearchSettings& settings,
                                              SearchLimits limits) {
  using Search = StepSearch<G, D>;
  return std::make_unique<SearchAdapter<G, Search>>(game, Search(game, settings, limits));
}

}  // namespace

std::unique_ptr<RouteSearch> start_search(const AnyGame& game, const SearchSettings& settings,
                                          SearchLimits limits) {
  if (settings.grows_tree()) return start_tree_search(game, settings, limits);
  if (const auto* const exact = std::get_if<Platformer>(&game);
      exact != nullptr && suits_quickest_search(settings)) {
    return start_quickest_search(*exact, settings.step_frames, limits);
  }
  const auto start = [&]<class G>(const G& typed) {
    return settings.merge == Merge::Position
               ? start_best_first<HoldDomain<G>>(typed, settings, limits)
               : start_best_first<StepDomain<G>>(typed, settings, limits);
  };
  return std::visit(start, game);
}

}  // namespace leeway
