#include "analysis/planning/node_path.hpp"

#include "analysis/planning/step_domain.hpp"

namespace leeway {

PathEnd follow_path(const AnyGame& game, const SearchSettings& settings,
                    std::span<const HeldStep> path) {
  const auto follow = [&]<class G>(const G& typed) -> PathEnd {
    const StepDomain<G> domain(typed, settings);
    StepOf<StepDomain<G>> step{.state = domain.start()};
    for (const auto& [held, frames] : path) step = domain.follow(step.state, held, frames);
    return {.facts = typed.describe(step.state.game),
            .gap = step.action.has_input() ? std::optional<int>(step.action.gap) : std::nullopt,
            .is_first_input = step.action.gap == endless_gap};
  };
  return std::visit(follow, game);
}

}  // namespace leeway
