// The forgiving search plans as another does. Seeing its haste, the Solver then improves the route.

#include "analysis/planning/algorithm.hpp"

namespace leeway {
namespace {

ParameterKeys forgiving_keys(const ParameterValues& /*values*/) {
  return {"haste"};
}

void find_first_route(SearchSettings& settings, const Profile& profile) {
  const double haste = settings.value("haste") / 100;
  settings = settings_of(first_route_search(), profile, settings.seed);
  settings.haste = haste;
}

}  // namespace

const Algorithm forgiving_search{
    .name = "swarm", .used_keys = forgiving_keys, .adjust = find_first_route};

}  // namespace leeway
