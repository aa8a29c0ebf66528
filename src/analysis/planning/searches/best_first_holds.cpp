#include "analysis/planning/hold_domain.hpp"
#include "analysis/planning/searches/best_first_kernels.hpp"
#include "games/registry/dispatch.hpp"

namespace leeway {

std::unique_ptr<RouteSearch> start_over_holds(const SearchTask& task) {
  return dispatch<std::unique_ptr<RouteSearch>>(task.game, [&]<class G>(const G& game) {
    return start_best_first_over<HoldDomain<G>>(game, task);
  });
}

}  // namespace leeway
