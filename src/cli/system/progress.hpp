#pragma once

#include "engine/common/job.hpp"

namespace leeway {

struct Timing {
  /// How long the search took.
  double search_ms = 0;
  /// How long measuring its route took.
  double measure_ms = 0;
};

struct TimingField {
  /// Clock readings, which differ from run to run.
  Timing timing;
};

/// Runs a job to its end, showing its progress if standard error is a terminal.
TimingField run_showing_progress(Resumable& job);

template <class Result>
Result finish_showing_progress(const JobPtr<Result>& job) {
  run_showing_progress(*job);
  return job->result();
}

/// In milliseconds.
double read_clock();

}  // namespace leeway
