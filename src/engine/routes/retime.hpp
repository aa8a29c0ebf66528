#pragma once

#include "engine/routes/perturb.hpp"

namespace leeway {

/// All of a route's `Metrics` that change with the timing error.
struct NoisyMetrics {
  double finish_rate = 0;
  double median_progress = 0;
};

/// Plays only the noisy runs, for a route whose other measures are known.
JobPtr<NoisyMetrics> start_retime(const ReplayRequest& request);

}  // namespace leeway
