#pragma once

// How the page runs an experiment. Trials travel as a journal's lines: out of `start_trials` as its
// attachment, and back in as a request's file.

#include "core/base/clock.hpp"
#include "engine/common/job.hpp"
#include "engine/experiments/prepare.hpp"
#include "engine/levels/read_level.hpp"
#include "labs/experiments/exhibits.hpp"

namespace leeway {

struct TrialsRequest {
  Experiment experiment;
  /// From `prepare_experiment`.
  std::vector<LevelText> levels;
  std::vector<int> iterations;
  Unlisted<Clock> clock{stopped_clock};
};

struct TrialLines {
  int trials = 0;
  Unlisted<std::string> attachment;
};

JobPtr<TrialLines> start_trials(const TrialsRequest& request);

struct SummaryRequest {
  static constexpr bool flattened = true;

  FileBytes file;
  Experiment experiment;
  std::vector<LevelText> levels;
  /// A draft is quicker, for redrawing as results arrive.
  bool draft = false;
};

struct ShownSummary {
  ExperimentSummary summary;
  std::string headline;
  std::string discards;
  std::vector<Exhibit> exhibits;
};

ShownSummary summarise_experiment(const SummaryRequest& request);

struct ExportRequest {
  SummaryRequest results;
  /// The name of one of the files that the command line writes.
  std::string name;
};

TextResult export_experiment(const ExportRequest& request);

struct TuneRequest {
  /// The last round's trials.
  FileBytes file;
  Experiment experiment;
  TuningState state;
};

struct TuningEnd {
  static constexpr bool flattened = true;

  TuningResult result;
  std::string verdict;
};

struct TuningStep {
  TuningState state;
  TuningProgress progress;
  /// What to run next, until it is finished.
  Omittable<Round> round;
  std::optional<TuningEnd> end;
};

TuningStep advance_tuning(const TuneRequest& request);

}  // namespace leeway
