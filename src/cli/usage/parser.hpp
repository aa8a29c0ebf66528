#pragma once

#include <span>

#include "cli/usage/subcommand.hpp"

namespace leeway {

/// The subcommand that was asked for, with its options filled in. Null once it has printed the help
/// or the version. Throws InputError for wrong usage.
Subcommand* parse_command_line(std::span<const SubcommandPtr> subcommands, int argc, char** argv);

}  // namespace leeway
