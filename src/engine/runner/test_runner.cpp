#include "engine/runner/test_runner.hpp"

#include "engine/common/heat_source.hpp"
#include "labs/runner/practice.hpp"

namespace leeway {
namespace {

BlockTotals block_totals(const RunTotals& totals) {
  const auto share = [&](Feature feature) {
    return static_cast<double>(totals.with[feature]) / static_cast<double>(totals.met);
  };
  return {static_cast<double>(totals.cleared) / totals.runs, ByFeature<Number>::of(share)};
}

AbstractTest abstract_test(const AbstractTestRequest& request, bool adapts) {
  PerFeature<double> skills;
  for (const Feature feature : all_features) skills[feature] = request.skills[feature];
  return {skills, request.difficulty, adapts, request.seed};
}

class AbstractTestJob : public Job<RunnerTest> {
 public:
  explicit AbstractTestJob(const AbstractTestRequest& request)
      : request_(request),
        adaptive_(abstract_test(request, true)),
        fixed_(abstract_test(request, false)) {}

  bool run(std::int64_t work) override {
    constexpr int run_work = 1000;
    for (; work > 0 && fixed_.totals().runs < request_.runs; work -= run_work) {
      adaptive_.run_once();
      fixed_.run_once();
    }
    return fixed_.totals().runs == request_.runs;
  }

  [[nodiscard]] Progress progress() const override {
    return {Stage::Playing, 1.0 * fixed_.totals().runs / request_.runs};
  }

  RunnerTest result() override {
    return {.runs = request_.runs,
            .seed = request_.seed,
            .difficulty = *request_.difficulty,
            .skills = request_.skills,
            .adaptive = {block_totals(adaptive_.totals())},
            .fixed = {block_totals(fixed_.totals())}};
  }

 private:
  AbstractTestRequest request_;
  AbstractTest adaptive_;
  AbstractTest fixed_;
};

class SimulatedRunsJob : public Job<SimulatedRuns> {
 public:
  explicit SimulatedRunsJob(const SimulatedRunsRequest& request)
      : profile_(request.options.profile()),
        player_(find_style(request.style)),
        seed_(request.options.seed),
        runs_(request.runs),
        adapts_(request.adapts),
        warms_up_(adapts_ && request.warms_up) {}

  bool run(std::int64_t /*work*/) override {
    if (!warming_up_) {
      play();
    } else if (warming_up_->play_chain()) {
      scorecard_.warm_up = warming_up_->result();
      warming_up_.reset();
    }
    return !warming_up_ && totals_.runs == runs_;
  }

  [[nodiscard]] Progress progress() const override {
    return {Stage::Playing, 1.0 * totals_.runs / runs_};
  }

  SimulatedRuns result() override {
    return {.totals = block_totals(totals_),
            .name = simulated_name(player_.name),
            .scorecard = report_on(scorecard_),
            .best_run = {course_of_chain(best_.chain, profile_, "Endless run"), best_.play.inputs}};
  }

 private:
  void play() {
    const std::uint64_t seed = Random(seed_, totals_.runs++).next();
    SimulatedRun run =
        simulate_run(profile_, player_.style, adapts_ ? scorecard_ : Scorecard(), seed);
    run.judgement.add_to(scorecard_, run.chain);
    scorecard_.end_run(run.judgement.cleared, run.judgement.form.pace);
    for (const auto [block, is_cleared] : run.judgement.attempts) {
      totals_.add(run.chain[block].features, is_cleared);
    }
    if (run.judgement.cleared == scorecard_.best) best_ = std::move(run);
    if (warms_up_ && needs_warm_up(scorecard_)) warming_up_.emplace(profile_, scorecard_, seed);
  }

  Profile profile_;
  NamedStyle player_;
  std::uint64_t seed_;
  int runs_;
  bool adapts_;
  bool warms_up_;
  Scorecard scorecard_;
  RunTotals totals_;
  SimulatedRun best_;
  std::optional<WarmingUp> warming_up_;
};

}  // namespace

JobPtr<RunnerTest> start_abstract_test(const AbstractTestRequest& request) {
  return std::make_unique<AbstractTestJob>(request);
}

JobPtr<SimulatedRuns> start_simulated_runs(const SimulatedRunsRequest& request) {
  return std::make_unique<SimulatedRunsJob>(request);
}

}  // namespace leeway
