#include "analysis/forgiving/leg_planner.hpp"
#include "games/registry/dispatch.hpp"

namespace leeway {

std::unique_ptr<ImproverStage> make_planning_stage(const AnyGame& game, const Route& route,
                                                   const Brief& brief, std::int64_t budget) {
  return dispatch_side_on<std::unique_ptr<ImproverStage>>(game, [&]<class G>(const G& typed) {
    return std::make_unique<LegPlanner<G>>(typed, route, brief, budget);
  });
}

}  // namespace leeway
