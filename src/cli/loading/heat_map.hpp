#pragma once

#include "cli/usage/options.hpp"
#include "engine/common/heat_source.hpp"

namespace leeway {

/// All the files make one source. Those in a folder that do not suit are left out. Throws
/// InputError.
HeatSource pool_play_files(const std::vector<std::string>& paths, const Setup& setup);

/// The sources that --heat and --simulated name. Throws InputError.
std::vector<HeatSource> load_heat_map(const Options& options, const Setup& setup,
                                      bool is_for_hunt = false);

/// "20 plays from Simulated climber and 31 plays from class"
std::string sources_in_words(std::span<const HeatSource> heat_map);

}  // namespace leeway
