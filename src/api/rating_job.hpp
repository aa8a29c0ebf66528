#pragma once

#include "api/job.hpp"
#include "api/request.hpp"

namespace leeway {

/// Finds out whether the level can be finished and, if so, rates it at the timing error.
std::unique_ptr<Job> start_rate(const Request& request);

}  // namespace leeway
