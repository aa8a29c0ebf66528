#pragma once

#include "api/setup.hpp"
#include "planning/plan.hpp"

namespace leeway {

/// The fields that say why a plan has no route: "reason", "nearest", "reached",
/// "blocking_jump" and "assumptions".
Json explain_failure(const Plan& plan, const Setup& setup);

}  // namespace leeway
