#pragma once

#include "cli/commands.hpp"

namespace leeway {

Report run_experiment(const Options& options);
Report run_tuning(const Options& options);

}  // namespace leeway
