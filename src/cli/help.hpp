#pragma once

// The parts of --help that derive from the engine's tables.

#include <cstddef>
#include <string>

#include "core/base/parameter.hpp"

namespace leeway {

inline constexpr std::size_t help_indent = 30;
inline constexpr std::size_t help_width = 96;

inline constexpr const char* mapping_help =
    "A JSON file that says what is solid, one-way, deadly or climbable in a Tiled or LDtk map";

std::string general_help();
std::string rating_help();
std::string query_help();
std::string experiment_help();
std::string tuning_help();
std::string styles_help();
std::string runner_help();
std::string physics_help();
std::string dialect_help();
/// The presets and the keys of --set.
std::string search_help();
std::string option_help(const Parameter& parameter);

}  // namespace leeway
