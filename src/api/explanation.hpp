#pragma once

#include "api/setup.hpp"
#include "planning/plan.hpp"
#include "planning/search_settings.hpp"

namespace leeway {

/// The fields that say why a plan has no route: "reason", "nearest" and "assumptions".
Json explain_failure(const Plan& plan, const Setup& setup, const SearchSettings& settings);

}  // namespace leeway
