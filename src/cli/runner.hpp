#pragma once

#include "cli/commands.hpp"

namespace leeway {

/// `leeway runner`: an agent's runs with the runner adapting, and with fixed chances.
Report test_runner(const Options& options);

/// `leeway generate`
Report generate_levels(const Options& options);

}  // namespace leeway
