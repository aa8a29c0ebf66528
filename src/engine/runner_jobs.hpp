#pragma once

// The runner played by agents. Each takes a "seed".

#include <memory>

#include "engine/job.hpp"
#include "engine/request.hpp"

namespace leeway {

/// The "scorecard" with a new warm-up.
std::unique_ptr<Job> start_warm_up(const Request& request);

/// The paper's test, for an agent with some "skills".
std::unique_ptr<Job> start_abstract_test(const Request& request);

/// Some "runs" by the simulated player of a "style". "adapts" and "warms_up" are true unless given.
std::unique_ptr<Job> start_simulated_runs(const Request& request);

}  // namespace leeway
