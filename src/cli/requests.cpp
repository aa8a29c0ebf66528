#include "cli/requests.hpp"

#include <filesystem>
#include <format>

#include "api/job.hpp"
#include "api/settings.hpp"
#include "base/text.hpp"
#include "cli/files.hpp"
#include "formats/dialect.hpp"

namespace leeway {
namespace {

Json run_on_file(const Json& request, const std::string& path) {
  try {
    return run_job(request, read_file(path));
  } catch (const InputError& error) {
    throw error.in_file(display_name(path));
  }
}

Json parse_place(std::string_view text, std::string_view option, bool may_omit_row) {
  const std::size_t comma = text.find(',');
  const bool has_row = comma != std::string_view::npos;
  const std::optional<int> col = parse_integer(trim(text.substr(0, comma)));
  const std::optional<int> row =
      has_row ? parse_integer(trim(text.substr(comma + 1))) : std::nullopt;
  if (!col || (!row && (has_row || !may_omit_row))) {
    throw InputError(
        std::format("{} must be a column and a row, as in 2,12, not {}", option, in_quotes(text)));
  }
  return {{"col", *col}, {"row", value_or_null(row)}};
}

/// A name that is both a preset and a file means the preset, whatever folder the user is in.
Json load_search(const std::string& name) {
  Json preset{{"name", name}, {"parameters", Json::object()}};
  try {
    run_job({{"command", "read_search"}}, dump_json(preset));
    return preset;
  } catch (const InputError&) {
    std::error_code ignored;
    const bool is_file =
        name == "-" || name.ends_with(".json") || std::filesystem::exists(name, ignored);
    if (!is_file) throw;
  }
  return run_on_file({{"command", "read_search"}}, name).at("search");
}

}  // namespace

LoadedSetup load_setup(const Options& options) {
  if (options.level_path == "-" && options.replay_path == "-") {
    throw InputError("the level and the replay cannot both come from standard input");
  }
  if (options.dialect) find_dialect(*options.dialect);  // A wrong name is not the file's fault.
  const std::string name = options.level_path == "-"
                               ? "Untitled"
                               : std::filesystem::path(options.level_path).stem().string();
  const Json read = run_on_file(
      {{"command", "read_level"}, {"name", name}, {"dialect", value_or_null(options.dialect)}},
      options.level_path);

  Json setup{
      {"level", read.at("level")},
      {"physics", value_or_null(options.physics)},
      {"timing_error", value_or_null(options.timing_error)},
      {"seed", value_or_null(options.seed)},
      {"budget", value_or_null(options.budget)},
      {"ghosts", value_or_null(options.ghosts)},
  };
  parameter_field(setup, ghosts_parameter);  // Refuses a wrong kind before any work is done.
  if (options.start) setup["start"] = parse_place(*options.start, "--start", false);
  if (options.goal) setup["goal"] = parse_place(*options.goal, "--goal", true);
  return {.setup = setup, .warnings = read.at("warnings")};
}

std::vector<Json> load_searches(const Options& options) {
  std::vector<Json> searches;
  searches.reserve(options.searches.size());
  for (const std::string& name : options.searches) searches.push_back(load_search(name));
  if (searches.empty()) searches.push_back(load_search("fastest"));

  for (const std::string_view setting : options.settings) {
    const std::size_t equals = setting.find('=');
    if (equals == std::string_view::npos) {
      throw InputError(
          std::format("--set needs KEY=VALUE, as in acm=4, not {}", in_quotes(setting)));
    }
    searches.front()["parameters"][trim(setting.substr(0, equals))] = setting.substr(equals + 1);
  }
  return searches;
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

}  // namespace leeway
