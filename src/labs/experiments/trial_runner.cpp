#include "labs/experiments/trial_runner.hpp"

#include <algorithm>

#include "analysis/playback/metrics_json.hpp"

namespace leeway {
namespace {

/// Each iteration has a stream for its level, and one for the rest.
constexpr std::uint64_t level_stream = std::uint64_t{1} << 43U;
constexpr std::uint64_t pair_stream = std::uint64_t{1} << 44U;

Json without_unmeasured(Json metrics, Depth depth) {
  if (depth == Depth::All) return metrics;
  metrics.erase("finish_rate");
  metrics.erase("median_progress");
  if (depth == Depth::Shifted) return metrics;
  for (const char* key :
       {"mean_displacement_px", "perturbed_deaths", "shifted_runs", "survival_rate"}) {
    metrics.erase(key);
  }
  return metrics;
}

void add_figures(TrialRun& run, const Json& figures) {
  for (const auto& [key, value] : figures.items()) {
    if (value.is_number()) run.figures.at(figure_index(key)) = value;
  }
}

Discard judge(std::span<const TrialRun> runs) {
  if (std::ranges::none_of(runs, &TrialRun::is_solved)) return Discard::NoneSolved;
  if (!std::ranges::all_of(runs, &TrialRun::is_solved)) return Discard::SomeUnsolved;
  const auto is_trivial = [](const TrialRun& run) { return run.figure("total_actions") <= 1; };
  return std::ranges::all_of(runs, is_trivial) ? Discard::OneInput : Discard::None;
}

}  // namespace

int level_of(const Experiment& experiment, int iteration, int levels) {
  if (experiment.pairs.draw == Draw::Own) return iteration % levels;
  return Random(experiment.noise.seed, level_stream + iteration).below(levels);
}

TrialRunner::TrialRunner(const Experiment& experiment, int iteration, int level, const Arena& arena,
                         Clock clock)
    : experiment_(&experiment), clock_(clock), trial_{.iteration = iteration, .level = level} {
  Random random(experiment.noise.seed, pair_stream + iteration);
  trial_.seed = random.below(1'000'000'000);
  trial_.runs.resize(experiment.searches.size());
  const std::optional<Course> course = experiment.pairs.draw == Draw::Own
                                           ? arena.course
                                           : draw_pair(arena, experiment.pairs, random);
  if (!course) {
    trial_.discard = Discard::NoPair;
    return;
  }
  trial_.start = course->start;
  trial_.goal = course->goal;
  if (rule_out(*course, arena.profile)) {
    trial_.discard = Discard::Impossible;
    return;
  }
  game_.emplace(make_game(*course, arena.profile));
}

bool TrialRunner::run(std::int64_t work) {
  if (!game_) return true;
  if (measuring_) {
    if (std::optional<Json> metrics = measuring_(work)) {
      measured_.back().second = without_unmeasured(std::move(*metrics), experiment_->depth);
      add_figures(trial_.runs[turn_], measured_.back().second);
      end_run();
    }
    return !game_;
  }
  const double began = clock_();
  const AnyGame& game = *game_;
  if (!solver_) begin_search(game);
  const bool has_ended = solver_->run(work);
  trial_.runs[turn_].milliseconds += clock_() - began;
  if (has_ended) end_search(game);
  return !game_;
}

void TrialRunner::begin_search(const AnyGame& game) {
  const NamedSearch& search = experiment_->searches[turn_];
  const Profile& profile = profile_of(game);
  SearchLimits limits{.budget = experiment_->budget_of(search)};
  if (profile.has_mechanics()) limits.nodes = large_state_nodes;
  solver_ = std::make_unique<Solver>(
      game, settings_of(experiment_->choice_of(search), profile, trial_.seed), limits,
      experiment_->noise.timing_error_ms, Diagnosis::Skipped);
}

void TrialRunner::end_search(const AnyGame& game) {
  const Plan plan = std::exchange(solver_, nullptr)->plan();
  TrialRun& run = trial_.runs[turn_];
  add_figures(run, {{"expanded", plan.expanded}, {"simulated_frames", plan.simulated_frames}});
  if (plan.verdict != Verdict::Solved) {
    end_run();
    return;
  }
  const double seconds = static_cast<double>(plan.frames) / profile_of(game).frames_per_second;
  add_figures(run, {{"frames", plan.frames}, {"seconds", seconds}});
  const auto known = std::ranges::find(measured_, plan.inputs, &std::pair<Replay, Json>::first);
  if (known != measured_.end()) {
    add_figures(run, known->second);
    end_run();
    return;
  }
  measured_.emplace_back(plan.inputs, nullptr);
  const Noise noise{experiment_->noise.timing_error_ms, static_cast<std::uint64_t>(trial_.seed)};
  const auto measure = [&]<class G>(const G& typed) -> Measuring {
    auto analysis = std::make_shared<Analysis<G>>(typed, plan.inputs, noise, experiment_->depth);
    return [analysis](std::int64_t work) -> std::optional<Json> {
      if (!analysis->run(work)) return std::nullopt;
      return metrics_json(analysis->measures());
    };
  };
  measuring_ = std::visit(measure, game);
}

void TrialRunner::end_run() {
  measuring_ = nullptr;
  if (++turn_ < trial_.runs.size()) return;
  if (experiment_->pairs.discards) trial_.discard = judge(trial_.runs);
  game_.reset();
}

}  // namespace leeway
