#pragma once

#include "cli/commands.hpp"

namespace leeway {

/// Every level of a file as text, with a blank line between two. Throws InputError.
Report convert_file(const Options& options);

}  // namespace leeway
