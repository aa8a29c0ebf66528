#pragma once

// The runner played by agents.

#include "engine/common/job.hpp"
#include "engine/runner/stored_runner.hpp"

namespace leeway {

inline constexpr Parameter abstract_runs_parameter =
    amount_parameter("runs", "Runs", 5000, 1e6, "How many runs each agent makes.");

inline constexpr Parameter simulated_runs_parameter =
    amount_parameter("runs", "Runs", 20, 1000, "How many runs a simulated player makes.");

inline constexpr Parameter held_difficulty_parameter{
    .key = "difficulty",
    .label = "Difficulty",
    .max = 1,
    .help = "Where the test holds the difficulty, from 0 to 1.",
};

inline constexpr Parameter agent_skill_parameter{.max = 1, .default_value = 1};
using AgentSkill = Setting<agent_skill_parameter>;

struct BlockTotals {
  static constexpr bool flattened = true;

  /// The blocks cleared in a run.
  Number mean_blocks;
  /// Of the blocks met, those that had each feature.
  ByFeature<Number> shares;
};

struct RunnerTotals {
  BlockTotals totals;
  /// With `--simulated`: what the runner learned of each feature.
  Omittable<ByFeature<LearnedFeature>> learned;
};

struct AbstractTestRequest {
  Seed seed;
  /// The agent's chance to clear a block with each feature.
  ByFeature<AgentSkill> skills;
  Setting<held_difficulty_parameter> difficulty;
  Setting<abstract_runs_parameter, int> runs;
};

struct RunnerTest {
  /// How many runs were made each way.
  int runs = 0;
  /// The seed of every random draw.
  Seed seed;
  /// Without `--simulated`: where the difficulty was held.
  Omittable<Number> difficulty;
  /// Without `--simulated`: the agent's chance at each feature.
  Omittable<ByFeature<AgentSkill>> skills;
  /// The simulated player's name.
  Omittable<std::string> simulated;
  /// With the runner adapting.
  RunnerTotals adaptive;
  /// With fixed chances.
  RunnerTotals fixed;
};

/// The paper's test.
JobPtr<RunnerTest> start_abstract_test(const AbstractTestRequest& request);

struct SimulatedRunsRequest {
  RunnerOptions options;
  /// A simulated player's name.
  std::string style;
  Setting<simulated_runs_parameter, int> runs;
  bool adapts = true;
  bool warms_up = true;
};

struct BestRun {
  PlayedCourse course;
  Replay inputs;
};

struct SimulatedRuns {
  BlockTotals totals;
  std::string name;
  ScorecardReport scorecard;
  BestRun best_run;
};

JobPtr<SimulatedRuns> start_simulated_runs(const SimulatedRunsRequest& request);

}  // namespace leeway
