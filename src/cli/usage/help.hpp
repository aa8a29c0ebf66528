#pragma once

// The parts of --help that several subcommands share.

#include <cstddef>
#include <string>

#include "core/base/parameter.hpp"

namespace leeway {

inline constexpr std::size_t help_indent = 30;
inline constexpr std::size_t help_width = 96;

/// A term with its text wrapped beside it, in the columns of the options above.
std::string definition(std::string_view term, std::string_view text);

std::string general_help();
std::string physics_help();
std::string dialect_help();
/// The presets and the keys of --set.
std::string search_help();
std::string option_help(const Parameter& parameter);

}  // namespace leeway
