#pragma once

#include "analysis/planning/plan.hpp"
#include "engine/setup.hpp"

namespace leeway {

/// The fields that say why a plan has no route: "reason", "nearest", "reached",
/// "blocking_jump" and "assumptions".
Json explain_failure(const Plan& plan, const Setup& setup);

}  // namespace leeway
