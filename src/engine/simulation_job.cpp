#include "engine/simulation_job.hpp"

#include <fmt/format.h>

#include <optional>
#include <utility>

#include "analysis/difficulty/simulated_plays.hpp"
#include "analysis/planning/planner.hpp"
#include "core/base/error.hpp"
#include "engine/heat_json.hpp"
#include "engine/people_settings.hpp"
#include "labs/hunt/walkers.hpp"

namespace leeway {
namespace {

/// Pools plays into a heat source, however they are made.
class SimulationJob : public Job {
 public:
  /// `doing` follows the player's name.
  SimulationJob(Setup setup, const Json& request, std::string_view doing = "")
      : setup_(std::move(setup)),
        plays_(static_cast<int>(parameter_field(request, plays_parameter))),
        source_{.name = simulated_name(text_field(request, "style")).append(doing),
                .is_simulated = true,
                .heat = HeatMap(level())} {}

  bool run(std::int64_t work) override {
    play_on(work);
    return source_.plays == plays_;
  }

  [[nodiscard]] Json progress() const override {
    return progress_json("playing", static_cast<double>(source_.plays) / plays_, 0);
  }

  [[nodiscard]] Json result() const override {
    return {{"source", heat_source_json(source_, level())}, {"finished", finished_}};
  }

 protected:
  /// Calls `add` at most once.
  virtual void play_on(std::int64_t work) = 0;

  void add(std::vector<Cell> cells, bool is_finished) {
    source_.add(std::move(cells));
    if (is_finished) ++finished_;
  }

  void add(const Replay& inputs, int frames, bool is_finished) {
    add(cells_of(setup_.game(), inputs, frames), is_finished);
  }

  [[nodiscard]] const Setup& setup() const { return setup_; }
  [[nodiscard]] const Level& level() const { return *setup_.course.level; }
  [[nodiscard]] std::uint64_t seed_of_play() const {
    return Random(setup_.noise.seed, source_.plays).next();
  }

 private:
  Setup setup_;
  int plays_;
  int finished_ = 0;
  HeatSource source_;
};

class PlatformerPlays : public SimulationJob {
 public:
  PlatformerPlays(const Setup& setup, const Json& request)
      : SimulationJob(setup, request),
        player_(simulate_plays(setup.game(), find_style(text_field(request, "style")).style,
                               setup.noise.seed)) {}

 protected:
  void play_on(std::int64_t work) override {
    if (!player_->run(work)) return;
    const auto& [inputs, ending] = player_->play();
    add(inputs, ending.frames, ending.outcome == Outcome::Goal);
  }

 private:
  std::unique_ptr<SimulatedPlays> player_;
};

class Walks : public SimulationJob {
 public:
  Walks(const Setup& setup, const Json& request)
      : SimulationJob(setup, request), style_(find_walker_style(text_field(request, "style"))) {}

 protected:
  void play_on(std::int64_t work) override {
    if (!planner_) {
      const Habits habits = habits_of(style_, level(), seed_of_play());
      SearchSettings settings = settings_of({.preset = "astar"}, setup().profile);
      settings.tile_costs =
          std::make_shared<const TileCosts>(costs_of(habits.warmth, level(), habits.weight, true));
      planner_.emplace(setup().game(), settings, setup().limits, Diagnosis::Skipped);
    }
    if (!planner_->run(work)) return;
    const Plan& plan = planner_->plan();
    add(plan.inputs, plan.frames, plan.verdict == Verdict::Solved);
    planner_.reset();
  }

 private:
  WalkerStyle style_;
  std::optional<Planner> planner_;
};

class Hunts : public SimulationJob {
 public:
  Hunts(const Setup& setup, const Json& request)
      : SimulationJob(setup, request, ", hunting"),
        style_(find_walker_style(text_field(request, "style"))) {
    std::ignore = Hunt(setup.course, 0);  // Refuses now a map that does not suit.
  }

 protected:
  void play_on(std::int64_t /*work*/) override {
    const std::uint64_t seed = seed_of_play();
    Hunt hunt(setup().course, seed);
    const std::unique_ptr<Hunter> hunter =
        make_hunter(HunterKind::Roamer, level(), habits_of(style_, level(), seed), seed);
    std::vector<Cell> cells;
    while (!hunt.is_over()) {
      const Deed deed = hunter->decide(hunt);
      hunt.play(deed.move);
      cells.push_back(hunt.cell());
    }
    add(std::move(cells), hunt.is_won());
  }

 private:
  WalkerStyle style_;
};

}  // namespace

std::string honest_name(const Json& source) {
  const std::string name = text_field(source, "name");
  const bool needs_label = source.at("simulated") == true && !name.starts_with(simulated_name(""));
  return needs_label ? name + " (simulated)" : name;
}

std::string simulated_name(std::string_view style) {
  return fmt::format("Simulated {}", style);
}

std::unique_ptr<Job> start_simulated_plays(const Request& request) {
  const Setup setup = read_setup(request.json);
  if (setup.profile.is_top_down() && flag_field(request.json, "hunts", false)) {
    return std::make_unique<Hunts>(setup, request.json);
  }
  if (lacks_goal(setup)) throw InputError(std::string(goal_needed));
  if (setup.profile.is_top_down()) return std::make_unique<Walks>(setup, request.json);
  return std::make_unique<PlatformerPlays>(setup, request.json);
}

}  // namespace leeway
