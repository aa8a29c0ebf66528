#include <fmt/format.h>

#include <algorithm>

#include "core/base/decoding.hpp"
#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "engine/commands.hpp"
#include "engine/experiment_jobs.hpp"
#include "engine/imitation_jobs.hpp"
#include "engine/link.hpp"
#include "engine/map_commands.hpp"
#include "engine/route_json.hpp"
#include "engine/scene.hpp"
#include "engine/setup.hpp"
#include "games/profile_file.hpp"
#include "io/replays/replay_file.hpp"
#include "io/text/legend_file.hpp"

namespace leeway {
namespace {

/// What a replay's outcome depends on, besides the level.
decltype(ReplayFile::notes) notes_of(const Setup& setup) {
  return {
      {"physics", setup.profile.name},
      {"start", cell_text(setup.course.start)},
      {"goal", goal_text(setup.course.goal)},
  };
}

Json mismatch_warnings(const ReplayFile& replay, const Setup& setup) {
  Json warnings = Json::array();
  for (const auto& [key, value] : notes_of(setup)) {
    const auto noted = replay.notes.find(key);
    if (noted == replay.notes.end() || noted->second == value) continue;
    warnings.push_back(fmt::format("the replay was made with {} {}, but plays here with {}", key,
                                   in_quotes(noted->second), in_quotes(value)));
  }
  return warnings;
}

/// A profile need not say what it is, so any of its usual keys gives it away.
bool looks_like_profile(std::string_view text) {
  constexpr std::size_t longest_profile = 100'000;
  if (!text.starts_with('{') || !Json::accept(text.substr(0, longest_profile))) return false;
  const Json json = parse_json(text);
  if (json.contains("leeway")) return field(json, "leeway") == "physics";
  return json.contains("base") ||
         std::ranges::any_of(all_mechanics(),
                             [&](const Mechanic& mechanic) { return json.contains(mechanic.key); });
}

/// "experiment", "mapping", "heat", "model" or "search", none of which need say what it is.
/// Otherwise empty.
std::string_view kind_of_settings(std::string_view text) {
  const bool may_be = text.contains("\"searches\"") || text.contains("\"parameters\"") ||
                      text.contains("\"rules\"") || text.contains("\"heat_map\"") ||
                      text.contains("\"neuroevolution\"");
  if (!text.starts_with('{') || !may_be) return "";
  const Json json = parse_json(text, 8'000'000);
  for (const auto& [kind, key] : {std::pair("experiment", "searches"),
                                  {"mapping", "rules"},
                                  {"heat", "heat_map"},
                                  {"model", "neuroevolution"}}) {
    if (json.contains("leeway") ? field(json, "leeway") == kind : json.contains(key)) return kind;
  }
  return !json.contains("leeway") && json.contains("name") && json.contains("parameters") ? "search"
                                                                                          : "";
}

Json with_kind(std::string_view kind, Json result) {
  result["kind"] = kind;
  return result;
}

}  // namespace

Json read_replay_file(const Request& request) {
  if (!request.json.contains("level")) {
    return {{"inputs", inputs_json(read_replay(request.file).inputs)}, {"warnings", Json::array()}};
  }
  const Setup setup = read_setup(request.json);
  const ReplayFile replay = read_replay(request.file, setup.profile.replay_buttons());
  return {{"inputs", inputs_json(replay.inputs)}, {"warnings", mismatch_warnings(replay, setup)}};
}

Json read_search_file(const Request& request) {
  const Json json = parse_json(decode_text(request.file));
  refuse_unknown_keys(json, "a search file", {"version", "name", "parameters"});
  if (json.contains("version")) check_version(json, "search file", search_file_version);
  return {{"search", search_json(read_search(json))}};
}

Json read_physics_file(const Request& request) {
  const std::string text = decode_text(request.file);
  Json json = parse_json(text);
  if (!json.is_object()) throw InputError("a physics profile must be one JSON object");
  refuse_repeated_keys(text);
  if (field(json, "name").is_null()) json["name"] = field(request.json, "name");
  return {{"physics", profile_json(read_profile(json))}};
}

Json read_any_file(const Request& request) {
  const std::string decoded = decode_text(request.file);
  std::string_view text = decoded;
  text.remove_prefix(std::min(text.find_first_not_of(" \t\n"), text.size()));
  if (looks_like_map(text)) return {{"kind", "map"}};
  const std::string_view kind = kind_of_settings(text);
  if (kind == "experiment") return with_kind(kind, read_experiment_file(request));
  if (kind == "mapping") return with_kind(kind, read_mapping_file(request));
  if (kind == "search") return with_kind(kind, read_search_file(request));
  if (kind == "heat") return {{"kind", kind}};
  if (kind == "model") return with_kind(kind, read_model_file(request));
  if (looks_like_legend(text)) return with_kind("legend", read_legend_file(request));
  if (looks_like_profile(text)) return with_kind("physics", read_physics_file(request));
  if (text.starts_with('{') && text.contains("\"leeway\"")) {
    return with_kind("scene", {{"scene", normalise_scene(parse_json(text))}});
  }
  if (text.starts_with("http") && text.contains("#v")) {
    return with_kind("scene", {{"scene", scene_from_fragment(text.substr(text.find('#') + 1))}});
  }
  if (looks_like_replay(text)) return with_kind("replay", read_replay_file(request));
  return with_kind("level", read_level_file(request));
}

Json write_replay_file(const Request& request) {
  const Setup setup = read_setup(request.json);
  ReplayFile replay{.inputs = read_inputs(request.json), .notes = notes_of(setup)};
  replay.notes["level"] = setup.level_name;
  return {{"text", write_replay(replay)}};
}

}  // namespace leeway
