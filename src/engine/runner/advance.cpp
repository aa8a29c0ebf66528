#include "engine/runner/advance.hpp"

#include <algorithm>

#include "io/replays/replay_file.hpp"
#include "labs/runner/builder.hpp"
#include "labs/runner/practice.hpp"

namespace leeway {
namespace {

/// Leaves room for a last block within the largest level.
constexpr int most_columns = max_level_side - 100;

class WarmUpJob : public Job<ScorecardReport> {
 public:
  explicit WarmUpJob(const ScorecardRequest& request)
      : scorecard_(request.scorecard),
        warming_up_(request.options.profile(), scorecard_, request.options.seed) {}

  bool run(std::int64_t /*work*/) override { return warming_up_.play_chain(); }

  [[nodiscard]] Progress progress() const override {
    return {Stage::Playing, warming_up_.share_done()};
  }

  ScorecardReport result() override {
    scorecard_.warm_up = warming_up_.result();
    return report_on(scorecard_);
  }

 private:
  Scorecard scorecard_;
  WarmingUp warming_up_;
};

}  // namespace

RunnerState advance_runner(const AdvanceRequest& request) {
  const Profile profile = request.options.profile();
  Builder builder(profile, request.options.seed, request.chain);
  const Chain& chain = builder.chain();
  const int frames = std::min(request.frames, max_replay_frame);
  const Judgement judgement = judge(chain, game_of(chain, profile), request.inputs, frames);
  Scorecard scorecard = request.scorecard;
  judgement.add_to(scorecard, chain);
  if (!request.is_over) {
    if (chain.size() == 1) builder.add_plain();
    while (chain.back().end() < std::min(request.columns.value_or(0), most_columns)) {
      builder.add(scorecard, difficulty_at(chain.back().end(), judgement.form));
    }
  } else if (!judgement.attempts.empty()) {
    scorecard.end_run(judgement.cleared, judgement.form.pace);
  }
  RunnerState state{.chain = chain,
                    .course = course_of_chain(chain, profile, "Endless run"),
                    .columns = chain.back().end(),
                    .cleared = judgement.cleared,
                    .difficulty = difficulty_at(chain[judgement.cleared].col, judgement.form),
                    .scorecard = report_on(scorecard)};
  if (!judgement.attempts.empty() && !judgement.attempts.back().is_cleared) {
    state.failed = chain[judgement.attempts.back().block].features;
  }
  return state;
}

ScorecardReport describe_scorecard(const ScorecardRequest& request) {
  return report_on(request.scorecard);
}

JobPtr<ScorecardReport> start_warm_up(const ScorecardRequest& request) {
  return std::make_unique<WarmUpJob>(request);
}

}  // namespace leeway
