#pragma once

#include "cli/commands.hpp"

namespace leeway {

/// Prints a verdict for each level in the files and folders. Throws InputError for a bad option.
ExitStatus run_check(const Options& options);

}  // namespace leeway
