#pragma once

#include "engine/job.hpp"
#include "engine/request.hpp"

namespace leeway {

/// Finds pickups that cannot be reached, and places that cannot be left alive.
std::unique_ptr<Job> start_audit(const Request& request);

}  // namespace leeway
