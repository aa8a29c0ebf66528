#include "analysis/difficulty/rater.hpp"

#include <algorithm>
#include <limits>

#include "analysis/player/scouting.hpp"
#include "games/playthrough.hpp"

namespace leeway {

bool Rater::run(std::int64_t work) {
  const std::int64_t before = simulated_frames_;
  while (done_ < parts_.size() && simulated_frames_ - before < work) {
    const PlacedStretch& part = parts_[done_];
    const std::int64_t left = work - (simulated_frames_ - before);
    if (const Rating* const known = part.work->rating_for(population_)) {
      const auto copies = std::ranges::count(parts_, part.work, &PlacedStretch::work);
      rating_.append(*known, part.cols, static_cast<int>(copies));
      run_.reset();
      survey_.reset();
      game_.reset();
      ++done_;
    } else if (!game_) {
      game_ = make_game(part.work->stretch.course, part.work->stretch.profile);
    } else if (!part.work->groundwork) {
      survey(*part.work, *game_, left);
    } else {
      play(*part.work, *game_, left);
    }
  }
  return done_ == parts_.size();
}

const Rating& Rater::finish() {
  run(std::numeric_limits<std::int64_t>::max());
  return rating_;
}

double Rater::share_done() const {
  return (static_cast<double>(done_) + (run_ ? run_->share_done() : 0)) /
         static_cast<double>(parts_.size());
}

void Rater::survey(StretchWork& part, const AnyGame& game, std::int64_t work) {
  if (!survey_) {
    const Plan& plan = part.plan.value();
    const std::vector<AnyState> way = trace(game, plan.inputs, plan.frames);
    const auto table =
        std::make_shared<const CostToGo>(game.course(), game.profile(), game.reach());
    groundwork_ = {.inputs = plan.inputs,
                   .has_route = plan.verdict == Verdict::Solved,
                   .table = table,
                   .gates = gates_along(part.stretch, game, way, *table)};
    survey_ = start_survey(game, way, survey_budget(plan, part.stretch.budget), table);
  }
  const std::int64_t before = survey_->simulated_frames();
  const bool has_ended = survey_->run(work);
  simulated_frames_ += survey_->simulated_frames() - before;
  if (!has_ended) return;
  groundwork_.roadmap = survey_->roadmap();
  part.groundwork = std::move(groundwork_);
}

void Rater::play(StretchWork& part, const AnyGame& game, std::int64_t work) {
  if (!run_) run_.emplace(part.stretch, game, part.groundwork.value(), population_);
  const std::int64_t before = run_->simulated_frames();
  if (run_->run(work)) part.keep(population_, run_->rating());
  simulated_frames_ += run_->simulated_frames() - before;
}

}  // namespace leeway
