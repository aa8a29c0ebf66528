#pragma once

// The runner keeps nothing between two commands: the caller holds the chain and the scorecard.

#include "engine/common/job.hpp"
#include "engine/runner/stored_runner.hpp"

namespace leeway {

struct AdvanceRequest {
  RunnerOptions options;
  Chain chain;
  /// As the run began.
  Scorecard scorecard;
  /// The run so far.
  Replay inputs;
  int frames = 0;
  /// How far to build the chain.
  std::optional<int> columns;
  /// Ends the run instead.
  bool is_over = false;
};

struct RunnerState {
  Chain chain;
  PlayedCourse course;
  int columns = 0;
  int cleared = 0;
  double difficulty = 0;
  /// Of the block that ended the run.
  std::optional<Features> failed;
  ScorecardReport scorecard;
};

RunnerState advance_runner(const AdvanceRequest& request);

struct ScorecardRequest {
  RunnerOptions options;
  Scorecard scorecard;
};

ScorecardReport describe_scorecard(const ScorecardRequest& request);

/// Gives the scorecard a new warm-up.
JobPtr<ScorecardReport> start_warm_up(const ScorecardRequest& request);

}  // namespace leeway
