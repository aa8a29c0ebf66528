#pragma once

#include <memory>

#include "engine/job.hpp"
#include "engine/request.hpp"

namespace leeway {

/// Has a "hunter" play some "runs" of the coin hunt, from the setup's seed up. With "moves",
/// the result also has those of the last run.
std::unique_ptr<Job> start_hunt(const Request& request);

/// The map that the hunt is usually played on, as a scene's level.
Json office_level();

}  // namespace leeway
