#pragma once

#include "core/json/json.hpp"

namespace leeway {

/// Runs a job, showing its progress if standard error is a terminal, and adds to its result how
/// long it took: "timing": {"search_ms", "measure_ms"}.
Json run_timed_job(const Json& request);

}  // namespace leeway
