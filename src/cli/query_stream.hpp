#pragma once

#include "cli/commands.hpp"

namespace leeway {

/// `leeway batch`: answers each line of standard input with a line, in order, as soon as it can.
ExitStatus answer_query_stream(const Options& options);

}  // namespace leeway
