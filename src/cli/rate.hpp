#pragma once

#include "cli/commands.hpp"

namespace leeway {

/// Prints the difficulty of each level in the files and folders. Throws InputError for a bad
/// option.
ExitStatus run_rate(const Options& options);

}  // namespace leeway
