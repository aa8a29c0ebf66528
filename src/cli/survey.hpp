#pragma once

#include "cli/commands.hpp"

namespace leeway {

/// `leeway routes`: the heat map of one search's routes under many seeds.
Report survey_routes(const Options& options, const Json& setup);

}  // namespace leeway
