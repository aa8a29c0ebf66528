#pragma once

#include "engine/job.hpp"
#include "engine/request.hpp"

namespace leeway {

/// Finds out whether the level can be finished and, if so, rates it at the timing error.
std::unique_ptr<Job> start_rate(const Request& request);

}  // namespace leeway
