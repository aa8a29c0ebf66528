#include "engine/queries.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/base/decoding.hpp"
#include "core/base/lookup.hpp"
#include "engine/job.hpp"
#include "engine/map_commands.hpp"
#include "engine/route_json.hpp"
#include "engine/verdicts.hpp"
#include "games/mechanics.hpp"
#include "io/replays/replay_file.hpp"

namespace leeway {
namespace {

/// Enough for the largest level as lists of numbers.
constexpr int most_values = 4'000'000;

void check_fields(const Json& query) {
  refuse_unknown_keys(
      query, "a query",
      {"id",       "command", "level",  "file",      "index", "dialect", "legend",       "mapping",
       "tilesets", "physics", "search", "set",       "start", "goal",    "timing_error", "seed",
       "budget",   "replay",  "frames", "one_skill", "to",    "blocks",  "difficulty"});
  for (const std::string_view key : {"set", "start", "goal", "tilesets"}) {
    if (const Json& value = field(query, key); !value.is_null() && !value.is_object()) {
      const bool is_place = key == "start" || key == "goal";
      throw InputError(fmt::format(R"(the field "{}" must be an object{})", key,
                                   is_place ? R"(, as in {"col": 2, "row": 12})" : ""));
    }
  }
  for (const std::string_view key : {"physics", "search"}) {
    if (const Json& value = field(query, key);
        value.is_string() && value.get<std::string>().ends_with(".json")) {
      throw InputError(fmt::format(R"(the field "{}" takes a file's JSON, and not its name)", key));
    }
  }
}

Json picked_changes(const Json& changes, bool is_for_physics) {
  Json picked = Json::object();
  for (const auto& change : changes.items()) {
    if (std::ranges::contains(all_mechanics(), change.key(), &Mechanic::key) == is_for_physics) {
      picked[change.key()] = change.value();
    }
  }
  return picked;
}

/// A file's content may be given as its text or, if it is JSON, as that value.
std::string content_of(const Json& value) {
  return value.is_string() ? value.get<std::string>() : dump_json(value);
}

Json read_as(std::string_view command, const Json& value) {
  return run_job({{"command", command}, {"name", "custom"}}, content_of(value));
}

/// The engine's request, without a level.
Json setup_in(const Json& query) {
  Json setup{{"physics_changes", changes_for_physics(field(query, "set"))}};
  for (const char* const key : {"physics", "start", "goal", "timing_error", "seed", "budget",
                                "frames", "to", "blocks", "difficulty"}) {
    setup[key] = field(query, key);
  }
  if (setup.at("physics").is_object()) setup.update(read_as("read_physics", query.at("physics")));
  return setup;
}

Json search_in(const Json& query, std::string_view usual) {
  Json search = field(query, "search");
  if (search.is_null()) search = usual;
  if (search.is_string()) search = Json{{"name", search}};
  search = read_as("read_search", search).at("search");
  search["parameters"].update(changes_for_search(field(query, "set")));
  return search;
}

std::unique_ptr<const LevelSource> levels_of(const Json& query, const Reading& reading,
                                             const QueryContext& context) {
  const Json& level = field(query, "level");
  const std::optional<std::string> path = optional_text_field(query, "file");
  if (level.is_null() == !path) throw InputError(R"(a query needs either "level" or "file")");
  if (path && !context.open_file) {
    throw InputError(R"(only leeway batch opens files; give the file's content as "level")");
  }
  if (path) return context.open_file(*path, reading);

  Json companions = Json::array();
  for (const auto& tileset : field(query, "tilesets").items()) {
    companions.push_back({{"name", tileset.key()}, {"text", content_of(tileset.value())}});
  }
  return std::make_unique<const LevelSource>(content_of(level), reading,
                                             companions_in({{"companions", companions}}));
}

/// As `LevelSource::read_json`, with "map" if it is one.
Json read_level_in(const Json& query, const QueryContext& context) {
  Json reading{{"dialect", field(query, "dialect")}, {"warnings", Json::array()}};
  if (const Json& legend = field(query, "legend"); !legend.is_null()) {
    reading.update(read_as("read_legend", legend));
  }
  if (const Json& mapping = field(query, "mapping"); !mapping.is_null()) {
    reading.update(read_as("read_mapping", mapping));
  }
  const auto levels = levels_of(query, reading_of(reading), context);
  const bool has_index = !field(query, "index").is_null();
  Json read = levels->read_json(has_index ? integer_field(query, "index") : 0, "Untitled");
  add_warnings(read, reading.at("warnings"));
  if (levels->size() > 1 && !has_index) {
    read["warnings"].push_back(
        fmt::format(R"(the file holds {}, and this is the first; "index" picks another)",
                    counted(levels->size(), "level")));
  }
  if (levels->map() != nullptr) read["map"] = describe_map(*levels->map());
  return read;
}

/// For the commands whose request is the setup itself.
Json pass_on(const Json& /*query*/, const Json& setup) {
  return run_job(setup);
}

Json check(const Json& query, const Json& setup) {
  return check_level(setup, search_in(query, "any"));
}

Json solve(const Json& query, const Json& setup) {
  Json request = setup;
  request["search"] = search_in(query, "fastest");
  return run_job(request);
}

Json rate(const Json& query, const Json& setup) {
  return rate_level(setup, flag_field(query, "one_skill", false) ? Skills::One : Skills::All);
}

/// A list of inputs goes by way of a replay's text, so that both are held to the same rules.
Json play_replay(const Json& query, const Json& setup) {
  const Json& replay = field(query, "replay");
  const std::string text = replay.is_array()
                               ? write_replay({.inputs = read_inputs({{"inputs", replay}})})
                               : text_field(query, "replay");
  Json request = setup;
  request["command"] = "read_replay";
  const Json read = run_job(request, text);
  request["command"] = setup.at("command");
  request["inputs"] = read.at("inputs");
  Json answer = run_job(request);
  add_warnings(answer, read.at("warnings"));
  return answer;
}

Json generate(const Json& /*query*/, const Json& setup) {
  return {{"text", run_job(setup).at("text")}};
}

struct QueryCommand {
  std::string_view name;
  Json (*answer)(const Json& query, const Json& setup) = nullptr;
  bool reads_level = true;
};

constexpr std::array query_commands{
    QueryCommand{"check", check},
    QueryCommand{"solve", solve},
    QueryCommand{"rate", rate},
    QueryCommand{"inspect", pass_on},
    QueryCommand{"simulate", play_replay},
    QueryCommand{"perturb", play_replay},
    QueryCommand{"audit", pass_on},
    QueryCommand{"convert", pass_on},
    QueryCommand{"generate", generate, false},
};

Json answer_to(const Json& query, const QueryContext& context) {
  const std::string name = optional_text_field(query, "command").value_or("check");
  const auto& command =
      find_named<QueryCommand>(query_commands, &QueryCommand::name, name, "command");
  // Refuses a mistyped key of "set", even where nothing is searched for.
  read_as("read_search", search_in(query, "any"));
  Json setup = setup_in(query);
  setup["command"] = name;
  if (!command.reads_level) return command.answer(query, setup);

  const Json read = read_level_in(query, context);
  setup["level"] = read.at("level");
  Json answer = command.answer(query, setup);
  add_reading(answer, read, read.contains("map"));
  if (read.contains("map") && name == "inspect") answer["map"] = read.at("map");
  return answer;
}

/// The keys of "set" are defaults one by one. A null counts as left out.
Json with_defaults(const Json& given, Json query) {
  for (const auto& [key, value] : given.items()) {
    if (key == "set" && query.contains(key) && value.is_object()) {
      query[key].update(value);
    } else if (!value.is_null()) {
      query[key] = value;
    }
  }
  return query;
}

}  // namespace

Json answer_query(std::string_view text, const QueryContext& context) {
  Json answer = Json::object();
  try {
    check_file_size(text.size());
    const Json given = parse_json(text, most_values);
    if (given.contains("id")) answer["id"] = given.at("id");
    check_fields(given);
    answer.update(answer_to(with_defaults(given, context.defaults), context));
  } catch (const InputError& error) {
    answer.update(bad_input_json(error));
  }
  return answer;
}

Json answer_query_file(const Request& request) {
  return answer_query(request.file);
}

Json changes_for_physics(const Json& changes) {
  return picked_changes(changes, true);
}

Json changes_for_search(const Json& changes) {
  return picked_changes(changes, false);
}

}  // namespace leeway
