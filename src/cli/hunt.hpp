#pragma once

#include "cli/commands.hpp"

namespace leeway {

/// `leeway hunt`: each agent plays the same coin hunts.
Report compare_hunters(const Options& options);

}  // namespace leeway
