#pragma once

// The commands that take long enough to need slicing.

#include "engine/job.hpp"
#include "engine/request.hpp"

namespace leeway {

/// Searches for a route, then measures it unless "measure" is false.
std::unique_ptr<Job> start_solve(const Request& request);

/// Measures the given inputs.
std::unique_ptr<Job> start_perturb(const Request& request);

}  // namespace leeway
