#pragma once

#include <functional>

#include "cli/batch_output.hpp"

namespace leeway {

/// Gives the result for a level, or throws InputError. Many threads call it at once.
using Judge = std::function<Json(const Json& level)>;

/// Prints a row for each level in the files and folders, as it is reached. A bad file gets a row
/// like any other.
ExitStatus run_batch(const Options& options, const Judge& judge, const RowFormat& format);

}  // namespace leeway
