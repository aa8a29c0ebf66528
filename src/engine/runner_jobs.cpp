#include "engine/runner_jobs.hpp"

#include <optional>
#include <utility>

#include "core/base/error.hpp"
#include "engine/people_settings.hpp"
#include "engine/route_json.hpp"
#include "engine/runner_commands.hpp"
#include "engine/runner_json.hpp"
#include "engine/setup.hpp"
#include "engine/simulation_job.hpp"
#include "labs/runner/practice.hpp"

namespace leeway {
namespace {

class WarmUpJob : public Job {
 public:
  explicit WarmUpJob(const Json& request)
      : scorecard_(read_scorecard(field(request, "scorecard"))),
        warming_up_(runner_profile_in(request), scorecard_, seed_in(request)) {}

  bool run(std::int64_t /*work*/) override { return warming_up_.play_chain(); }

  [[nodiscard]] Json progress() const override {
    return progress_json("playing", warming_up_.share_done(), 0);
  }

  [[nodiscard]] Json result() const override {
    Scorecard warmed = scorecard_;
    warmed.warm_up = warming_up_.result();
    return scorecard_fields(warmed);
  }

 private:
  Scorecard scorecard_;
  WarmingUp warming_up_;
};

PerFeature<double> read_skills(const Json& json) {
  if (!json.is_null()) {
    refuse_unknown_keys(json, "an agent's skill", {"far", "high", "below", "narrow", "enemy"});
  }
  PerFeature<double> skills;
  for (const Feature feature : all_features) {
    skills[feature] =
        parameter_field(json, {.key = feature_name(feature), .max = 1, .default_value = 1});
  }
  return skills;
}

class AbstractTestJob : public Job {
 public:
  explicit AbstractTestJob(const Json& request)
      : skills_(read_skills(field(request, "skills"))),
        difficulty_(parameter_field(request, held_difficulty_parameter)),
        seed_(seed_in(request)),
        runs_(static_cast<int>(parameter_field(request, abstract_runs_parameter))),
        adaptive_(skills_, difficulty_, true, seed_),
        fixed_(skills_, difficulty_, false, seed_) {}

  bool run(std::int64_t work) override {
    constexpr int run_work = 1000;
    for (; work > 0 && fixed_.totals().runs < runs_; work -= run_work) {
      adaptive_.run_once();
      fixed_.run_once();
    }
    return fixed_.totals().runs == runs_;
  }

  [[nodiscard]] Json progress() const override {
    return progress_json("playing", static_cast<double>(fixed_.totals().runs) / runs_, 0);
  }

  [[nodiscard]] Json result() const override {
    Json result{{"runs", runs_}, {"seed", seed_}, {"difficulty", number_json(difficulty_)}};
    for (const Feature feature : all_features) {
      result["skills"][feature_name(feature)] = number_json(skills_[feature]);
    }
    result["adaptive"] = totals_json(adaptive_.totals());
    result["fixed"] = totals_json(fixed_.totals());
    return result;
  }

 private:
  PerFeature<double> skills_;
  double difficulty_;
  std::uint64_t seed_;
  int runs_;
  AbstractTest adaptive_;
  AbstractTest fixed_;
};

class SimulatedRunsJob : public Job {
 public:
  explicit SimulatedRunsJob(const Json& request)
      : profile_(runner_profile_in(request)),
        player_(find_style(text_field(request, "style"))),
        seed_(seed_in(request)),
        runs_(static_cast<int>(parameter_field(request, simulated_runs_parameter))),
        adapts_(flag_field(request, "adapts", true)),
        warms_up_(adapts_ && flag_field(request, "warms_up", true)) {}

  bool run(std::int64_t /*work*/) override {
    if (!warming_up_) {
      play();
    } else if (warming_up_->play_chain()) {
      scorecard_.warm_up = warming_up_->result();
      warming_up_.reset();
    }
    return !warming_up_ && totals_.runs == runs_;
  }

  [[nodiscard]] Json progress() const override {
    return progress_json("playing", static_cast<double>(totals_.runs) / runs_, 0);
  }

  [[nodiscard]] Json result() const override {
    Json result = totals_json(totals_);
    result["name"] = simulated_name(player_.name);
    result.update(scorecard_fields(scorecard_));
    result["best_run"] = {{"course", course_json(best_.chain, profile_, "Endless run")},
                          {"inputs", inputs_json(best_.play.inputs)}};
    return result;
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

std::unique_ptr<Job> start_warm_up(const Request& request) {
  return std::make_unique<WarmUpJob>(request.json);
}

std::unique_ptr<Job> start_abstract_test(const Request& request) {
  return std::make_unique<AbstractTestJob>(request.json);
}

std::unique_ptr<Job> start_simulated_runs(const Request& request) {
  return std::make_unique<SimulatedRunsJob>(request.json);
}

}  // namespace leeway
