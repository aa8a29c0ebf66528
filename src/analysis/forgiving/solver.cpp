#include "analysis/forgiving/solver.hpp"

#include "analysis/forgiving/improver.hpp"

namespace leeway {

struct Solver::Improving {
  template <Game G>
  Improving(const G& game, const Replay& inputs, ImproverSettings settings)
      : improver(std::in_place_type<Improver<G>>, game, inputs, settings) {}

  std::variant<Improver<Platformer>, Improver<FullPlatformer>, Improver<TopDown>> improver;
};

Solver::Solver(const AnyGame& game, const SearchSettings& settings, SearchLimits limits,
               double timing_error_ms, Diagnosis diagnosis)
    : game_(game),
      haste_(settings.haste),
      timing_error_ms_(timing_error_ms),
      budget_(limits.budget),
      planner_(game, settings, limits, diagnosis) {}

Solver::~Solver() = default;

bool Solver::run(std::int64_t work) {
  if (improving_) {
    return std::visit([&](auto& improver) { return improver.run(work); }, improving_->improver);
  }
  if (!planner_.run(work)) return false;
  const Plan& first = planner_.plan();
  if (first.verdict != Verdict::Solved || !haste_) return true;
  const ImproverSettings settings{timing_error_ms_, *haste_, budget_ - first.simulated_frames};
  improving_ = std::visit(
      [&](const auto& game) { return std::make_unique<Improving>(game, first.inputs, settings); },
      game_);
  return false;
}

bool Solver::was_cut_short() const {
  return improving_ && std::visit([](const auto& improver) { return improver.was_cut_short(); },
                                  improving_->improver);
}

Plan Solver::plan() const {
  Plan plan = planner_.plan();
  const auto improve = [&](const auto& improver) {
    plan.inputs = improver.route().inputs;
    plan.frames = improver.route().ending.frames;
    plan.expanded += improver.expanded();
    plan.simulated_frames += improver.simulated_frames();
  };
  if (improving_) std::visit(improve, improving_->improver);
  return plan;
}

PlanningProgress Solver::progress() const {
  PlanningProgress progress = planner_.progress();
  const auto improve = [&](const auto& improver) {
    progress.expanded += improver.expanded();
    progress.share_of_way = improver.share_done();
  };
  if (improving_) std::visit(improve, improving_->improver);
  return progress;
}

}  // namespace leeway
