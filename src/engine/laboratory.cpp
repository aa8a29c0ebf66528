#include "engine/laboratory.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>
#include <experiment_texts.hpp>
#include <level_texts.hpp>

#include "analysis/planning/presets.hpp"
#include "core/base/lookup.hpp"
#include "engine/level_source.hpp"
#include "engine/setup.hpp"

namespace leeway {
namespace {

constexpr std::array usual_levels{"first-jump",  "three-gaps", "high-road",
                                  "low-ceiling", "switchback", "stepping-stones",
                                  "battlements", "pipe-works", "long-haul"};

Json bundled_level(std::string_view name) {
  using level_texts::Text;
  const Text& bundled = find_named<Text>(level_texts::all, &Text::name, name, "bundled level");
  return LevelSource(bundled.text, {}).read_json(0, std::string(name)).at("level");
}

Json level_of_entry(const Json& entry) {
  if (!entry.is_string()) return entry;
  const std::string name = entry;
  if (!name.starts_with(bundled_prefix)) {
    throw InputError(
        fmt::format("its levels, {}, are files on your machine; drop them on the page to run it",
                    in_quotes(name)));
  }
  return bundled_level(name.substr(bundled_prefix.size()));
}

std::string name_of(const Json& level) {
  return shortened(optional_text_field(level, "name").value_or("Untitled"), 200);
}

}  // namespace

Json built_in_experiments() {
  Json experiments = Json::object();
  for (const auto& [name, text] : experiment_texts::all) experiments[name] = parse_json(text);
  return experiments;
}

Json experiment_levels(const Json& entries) {
  if (entries.size() > max_experiment_levels) {
    throw InputError("an experiment can have at most " + counted(max_experiment_levels, "level"));
  }
  Json levels = Json::array();
  for (const Json& entry : entries) levels.push_back(level_of_entry(entry));
  if (levels.empty()) {
    for (const char* const name : usual_levels) levels.push_back(bundled_level(name));
  }
  return levels;
}

Arena arena_of(const Experiment& experiment, const Json& level) {
  try {
    Setup setup = read_setup({{"level", level}, {"physics", experiment.physics}});
    if (experiment.pairs.draw == Draw::Own && lacks_goal(setup)) {
      throw InputError("this level marks no goal, so its pairs must be drawn at random");
    }
    return {name_of(level), std::move(setup.course), std::move(setup.profile)};
  } catch (const InputError& error) {
    throw error.in_file(name_of(level));
  }
}

std::vector<std::string> names_of(const Json& levels) {
  std::vector<std::string> names;
  for (const Json& level : levels) names.push_back(name_of(level));
  return names;
}

std::string fingerprint_of(const Experiment& experiment, const Json& levels) {
  Json essence = experiment_json(experiment);
  for (const char* const key : {"version", "name", "about", "baseline", "iterations"}) {
    essence.erase(key);
  }
  essence["levels"] = levels;
  for (const NamedSearch& search : experiment.searches) {
    essence["revisions"].push_back(value_or_null(preset_revision(search.choice.preset)));
  }
  const std::string text = dump_json(essence);
  const auto* const bytes = reinterpret_cast<const Bytef*>(text.data());
  return fmt::format("{:x}-{:08x}", text.size(), crc32_z(0, bytes, text.size()));
}

std::vector<Trial> read_trials(std::string_view lines, const Experiment& experiment,
                               std::size_t levels) {
  std::vector<Trial> trials;
  while (!lines.empty()) {
    const std::string_view line = trim(take_line(lines));
    if (line.empty()) continue;
    const Trial& trial = trials.emplace_back(read_trial(parse_json(line)));
    if (trial.runs.size() != experiment.searches.size() || trial.level < 0 ||
        static_cast<std::size_t>(trial.level) >= levels) {
      throw InputError("an iteration belongs to another experiment");
    }
  }
  std::ranges::stable_sort(trials, {}, &Trial::iteration);
  return trials;
}

}  // namespace leeway
