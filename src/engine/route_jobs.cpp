#include "engine/route_jobs.hpp"

#include <optional>
#include <utility>

#include "analysis/forgiving/hands.hpp"
#include "analysis/forgiving/solver.hpp"
#include "analysis/planning/optimality.hpp"
#include "analysis/planning/presets.hpp"
#include "analysis/playback/analysis.hpp"
#include "engine/explanation.hpp"
#include "engine/heat_json.hpp"
#include "engine/route_json.hpp"
#include "engine/settings.hpp"
#include "engine/setup.hpp"

namespace leeway {
namespace {

template <Game G>
void add_measures(Json& result, const Analysis<G>& analysis, Noise noise) {
  const Measures measures = analysis.measures();
  result["metrics"] = metrics_json(measures);
  result["windows"] = windows_json(measures, analysis.route());
  result["guide"] = guide_json(write_guide(analysis.game(), analysis.route(), measures.windows));
  result["timing_error"] = parameter_value_json(timing_error_parameter, noise.timing_error_ms);
  result["seed"] = noise.seed;
}

template <Game G>
class PerturbJob : public Job {
 public:
  PerturbJob(const G& game, const Setup& setup, const Replay& replay)
      : physics_(physics_fields(setup.profile)),
        noise_(setup.noise),
        analysis_(game, replay, setup.noise) {}

  bool run(std::int64_t work) override { return analysis_.run(work); }

  [[nodiscard]] Json progress() const override {
    return progress_json("measuring", analysis_.share_done(), 0);
  }

  [[nodiscard]] Json result() const override {
    Json result = ending_json(analysis_.route().ending);
    result.update(physics_);
    result["inputs"] = inputs_json(analysis_.route().inputs);
    add_measures(result, analysis_, noise_);
    result["warnings"] = overflow_warnings(analysis_.measures().travel.tally.has_overflowed);
    return result;
  }

 private:
  Json physics_;
  Noise noise_;
  Analysis<G> analysis_;
};

template <Game G>
class SolveJob : public Job {
 public:
  SolveJob(G game, Setup setup, const Json& request)
      : game_(std::move(game)),
        setup_(std::move(setup)),
        choice_(read_search(field(request, "search"))),
        settings_(settings_in(request, choice_, setup_)),
        wants_measures_(flag_field(request, "measure", true)),
        solver_(game_, settings_, setup_.limits, setup_.noise.timing_error_ms) {}

  bool run(std::int64_t work) override {
    if (analysis_) return analysis_->run(work);
    if (!solver_.run(work)) return false;
    const Plan plan = solver_.plan();
    if (plan.verdict != Verdict::Solved || !wants_measures_) return true;
    analysis_.emplace(game_, plan.inputs, setup_.noise);
    return false;
  }

  [[nodiscard]] Json progress() const override {
    const auto [is_proving, expanded, share] = solver_.progress();
    if (analysis_) return progress_json("measuring", analysis_->share_done(), expanded);
    if (!solver_.has_improver()) {
      return progress_json(is_proving ? "proving" : "searching", share, expanded);
    }
    Json progress = progress_json("improving", share, expanded);
    progress["inputs"] = inputs_json(solver_.plan().inputs);
    return progress;
  }

  [[nodiscard]] Json result() const override {
    const Plan plan = solver_.plan();
    const bool is_solved = plan.verdict == Verdict::Solved;
    Json result{
        {"status", status_name(plan.verdict)},
        {"optimal",
         is_solved && judge_optimality(settings_, setup_.profile, *setup_.course.level).is_sure},
        {"physics", setup_.profile.name},
        {"frames_per_second", setup_.profile.frames_per_second},
        {"search", choice_.preset},
        {"revision", value_or_null(preset_revision(choice_.preset))},
        {"parameters", search_values_json(resolve(choice_, setup_.profile))},
        {"start", cell_json(setup_.course.start)},
        {"goal", goal_json(setup_.course.goal)},
        {"start_guessed", setup_.is_start_guessed},
        {"goal_guessed", setup_.is_goal_guessed},
        {"frames", is_solved ? Json(plan.frames) : Json()},
        {"expanded", plan.expanded},
        {"simulated_frames", plan.simulated_frames},
        {"inputs", inputs_json(is_solved ? plan.inputs : Replay{})},
        {"metrics", nullptr},
        {"warnings", overflow_warnings(overflows(game_, plan.inputs, plan.frames))},
    };
    if (const Course& course = setup_.course;
        !course.goal.row && course.start.col >= course.goal.col) {
      result["warnings"].push_back(
          "the start is already past the finish line; for a goal on the left, give a goal tile");
    }
    if (settings_.heat_weight > 0 && !settings_.tile_costs) {
      result["warnings"].push_back("there is no heat map to follow, so every tile costs the same");
    }
    if (solver_.has_improver()) add_forgiveness(result, plan);
    if (settings_.grows_tree()) result["seed"] = settings_.seed;
    if (analysis_) add_measures(result, *analysis_, setup_.noise);
    if (!is_solved) result.update(explain_failure(plan, setup_));
    return result;
  }

 private:
  void add_forgiveness(Json& result, const Plan& plan) const {
    result["timing_error"] =
        parameter_value_json(timing_error_parameter, setup_.noise.timing_error_ms);
    if (solver_.was_cut_short()) {
      result["warnings"].push_back(
          "the budget ran out while the route was being improved; a larger one may give a safer "
          "route");
    }
    if (count_hurried(plan.inputs, setup_.profile) > 0) {
      result["warnings"].push_back(
          "no route was found that keeps the inputs of each button 100 ms apart");
    }
  }

  G game_;
  Setup setup_;
  SearchChoice choice_;
  SearchSettings settings_;
  bool wants_measures_;
  Solver solver_;
  std::optional<Analysis<G>> analysis_;
};

}  // namespace

std::unique_ptr<Job> start_solve(const Request& request) {
  const Setup setup = read_setup(request.json);
  if (lacks_goal(setup)) throw InputError(std::string(goal_needed));
  return start_for_game<SolveJob>(setup.game(), setup, request.json);
}

std::unique_ptr<Job> start_perturb(const Request& request) {
  const Setup setup = read_setup(request.json);
  return start_for_game<PerturbJob>(setup.game(), setup, read_inputs(request.json));
}

}  // namespace leeway
