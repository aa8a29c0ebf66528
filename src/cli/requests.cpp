#include "cli/requests.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "cli/files.hpp"
#include "cli/level_files.hpp"
#include "cli/terminal.hpp"
#include "core/base/text.hpp"
#include "engine/job.hpp"
#include "engine/map_commands.hpp"
#include "engine/queries.hpp"
#include "engine/settings.hpp"
#include "games/profile.hpp"
#include "io/text/dialect.hpp"

namespace leeway {
namespace {

Json parse_place(std::string_view text, std::string_view option, bool may_omit_row) {
  const std::size_t comma = text.find(',');
  const bool has_row = comma != std::string_view::npos;
  const std::optional<int> col = parse_integer(trim(text.substr(0, comma)));
  const std::optional<int> row =
      has_row ? parse_integer(trim(text.substr(comma + 1))) : std::nullopt;
  if (!col || (!row && (has_row || !may_omit_row))) {
    throw InputError(
        fmt::format("{} must be a column and a row, as in 2,12, not {}", option, in_quotes(text)));
  }
  return {{"col", *col}, {"row", value_or_null(row)}};
}

/// A built-in name wins over a file here too.
Json load_physics(const std::string& name) {
  if (std::ranges::contains(all_profiles(), name, &Profile::name) || !may_be_file(name)) {
    return find_profile(name).name;
  }
  return run_on_file({{"command", "read_physics"}, {"name", stem_of(name, "custom")}}, name)
      .at("physics");
}

/// The values of --set.
Json changes_in(const Options& options) {
  Json changes = Json::object();
  for (const std::string_view setting : options.settings) {
    const std::size_t equals = setting.find('=');
    if (equals == std::string_view::npos) {
      throw InputError(
          fmt::format("--set needs KEY=VALUE, as in acm=4, not {}", in_quotes(setting)));
    }
    changes[trim(setting.substr(0, equals))] = setting.substr(equals + 1);
  }
  return changes;
}

Json read_chosen_level(const Options& options) {
  const Reading reading = load_reading(options);
  try {
    const auto levels = open_levels(options.level_path, reading);
    Json read =
        levels->read_json(options.index.value_or(0), stem_of(options.level_path, "Untitled"));
    if (levels->map() != nullptr) read["map"] = describe_map(*levels->map());
    return read;
  } catch (const InputError& error) {
    throw error.in_file(display_name(options.level_path));
  }
}

}  // namespace

Json shared_setup(const Options& options) {
  if (options.dialect) find_dialect(*options.dialect);
  Json setup{
      {"physics", options.physics ? load_physics(*options.physics) : Json()},
      {"physics_changes", changes_for_physics(changes_in(options))},
      {"timing_error", value_or_null(options.timing_error)},
      {"seed", value_or_null(options.seed)},
      {"budget", value_or_null(options.budget)},
      {"ghosts", value_or_null(options.ghosts)},
  };
  // Refuses wrong values before any work is done.
  for (const Parameter& parameter : run_parameters) parameter_field(setup, parameter);
  parameter_field(setup, ghosts_parameter);
  if (options.start) setup["start"] = parse_place(*options.start, "--start", false);
  if (options.goal) setup["goal"] = parse_place(*options.goal, "--goal", true);
  return setup;
}

Json physics_setup(const Options& options) {
  if (const Json changes = search_changes(options); !changes.empty()) {
    throw InputError(
        fmt::format("a physics has no parameter {}", in_quotes(changes.begin().key())));
  }
  return shared_setup(options);
}

Reading load_reading(const Options& options) {
  Json reading{{"dialect", value_or_null(options.dialect)}};
  if (options.legend) {
    const Json read = run_on_file({{"command", "read_legend"}}, *options.legend);
    warn(read.at("warnings"));
    reading["legend"] = read.at("legend");
  }
  if (options.mapping) {
    reading.update(run_on_file({{"command", "read_mapping"}}, *options.mapping));
  }
  return reading_of(reading);
}

LoadedSetup load_setup(const Options& options) {
  if (options.level_path == "-" && options.replay_path == "-") {
    throw InputError("the level and the replay cannot both come from standard input");
  }
  Json setup = shared_setup(options);
  Json read = read_chosen_level(options);
  const int levels = read.at("levels");
  if (levels > 1 && !options.index) {
    read["warnings"].push_back(
        fmt::format("the file holds {}, and this is the first; --index picks another",
                    counted(levels, "level")));
  }
  setup["level"] = read.at("level");
  return {
      .setup = setup, .warnings = read.at("warnings"), .levels = levels, .map = field(read, "map")};
}

std::vector<Json> load_searches(const Options& options, const std::string& usual) {
  std::vector<Json> searches;
  searches.reserve(options.searches.size());
  for (const std::string& name : options.searches) searches.push_back(load_search(name));
  if (searches.empty()) searches.push_back(load_search(usual));
  searches.front()["parameters"].update(search_changes(options));
  run_job({{"command", "read_search"}}, dump_json(searches.front()));  // Refuses a wrong change.
  return searches;
}

Json load_one_search(const Options& options, const std::string& usual) {
  const std::vector<Json> searches = load_searches(options, usual);
  if (searches.size() > 1) throw InputError(options.command + " takes one --search");
  return searches.front();
}

Json load_replay(const std::string& path, const Json& setup) {
  run_job(request_for("inspect", setup));  // A fault in the setup is not the replay's.
  return run_on_file(request_for("read_replay", setup), path);
}

Json request_for(std::string_view command, Json setup, const Json& more) {
  setup["command"] = command;
  setup.update(more);
  return setup;
}

Json run_on_file(const Json& request, const std::string& path) {
  try {
    return run_job(request, read_file(path));
  } catch (const InputError& error) {
    throw error.in_file(display_name(path));
  }
}

bool may_be_file(const std::string& name) {
  std::error_code ignored;
  return name == "-" || name.ends_with(".json") || std::filesystem::exists(name, ignored);
}

std::string stem_of(const std::string& path, const std::string& for_standard_input) {
  return path == "-" ? for_standard_input : std::filesystem::path(path).stem().string();
}

Json load_search(const std::string& name) {
  Json preset{{"name", name}, {"parameters", Json::object()}};
  try {
    run_job({{"command", "read_search"}}, dump_json(preset));
    return preset;
  } catch (const InputError&) {
    if (!may_be_file(name)) throw;
  }
  return run_on_file({{"command", "read_search"}}, name).at("search");
}

Json search_changes(const Options& options) {
  return changes_for_search(changes_in(options));
}

}  // namespace leeway
