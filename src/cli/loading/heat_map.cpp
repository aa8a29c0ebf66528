#include "cli/loading/heat_map.hpp"

#include <fmt/format.h>

#include "cli/system/files.hpp"
#include "cli/system/progress.hpp"
#include "cli/system/terminal.hpp"
#include "core/base/text.hpp"
#include "engine/people/simulate_plays.hpp"
#include "wire/files/play_files.hpp"

namespace leeway {

HeatSource pool_play_files(const std::vector<std::string>& paths, const Setup& setup) {
  const std::string stem = paths.size() == 1 ? stem_of(paths.front(), "") : "";
  HeatSource source{stem.empty() ? "Files" : stem};
  const auto add = [&](const std::string& path) {
    const ReadPlays read = with_file(
        path, [&](std::string_view bytes) { return read_plays({{bytes}, setup, source}); });
    source = read.source;
    for (const Warning& warning : read.warnings) warn(display_name(path) + ": " + warning.message);
  };
  const auto add_or_skip = [&](const std::string& path) {
    try {
      add(path);
    } catch (const InputError& error) {
      warn(std::string("left out ") + error.what());
    }
  };
  for (const std::string& path : paths) {
    if (is_folder(path)) {
      walk_folder(path, add_or_skip, [](const std::string& folder, const InputError& error) {
        throw error.in_file(folder);
      });
    } else {
      add(path);
    }
  }
  if (source.plays == 0) throw InputError("the files given hold no plays of this level");
  return source;
}

std::vector<HeatSource> load_heat_map(const Options& options, const Setup& setup,
                                      bool is_for_hunt) {
  std::vector<HeatSource> sources;
  if (!options.heat_paths.empty()) sources.push_back(pool_play_files(options.heat_paths, setup));
  for (const std::string& style : options.styles) {
    const auto plays = Setting<plays_parameter, int>::parse(options.plays);
    sources.push_back(
        finish_showing_progress(start_simulated_plays({setup, style, plays, is_for_hunt})).source);
  }
  return sources;
}

std::string sources_in_words(std::span<const HeatSource> heat_map) {
  std::string words;
  for (const HeatSource& source : heat_map) {
    words += fmt::format("{}{} from {}", words.empty() ? "" : " and ",
                         counted(source.plays, "play"), honest_name(source.name, source.simulated));
  }
  return words;
}

}  // namespace leeway
