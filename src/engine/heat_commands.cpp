#include "engine/heat_commands.hpp"

#include <fmt/format.h>

#include <cmath>

#include "analysis/planning/search_parameters.hpp"
#include "analysis/playback/hunt.hpp"
#include "core/base/decoding.hpp"
#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "engine/commands.hpp"
#include "engine/heat_json.hpp"
#include "engine/route_json.hpp"
#include "io/replays/replay_file.hpp"
#include "io/text/level_set.hpp"

namespace leeway {
namespace {

constexpr int library_version = 1;

void check_size(int width, int height, const Level& level) {
  if (width == level.width() && height == level.height()) return;
  throw InputError(fmt::format("it is for a level of {} by {} tiles, but this one is {} by {}",
                               width, height, level.width(), level.height()));
}

/// Each play is replayed under its own physics, for as long as it lasted.
void add_library(HeatSource& source, const Json& library, const Setup& setup) {
  check_version(library, "library", library_version);
  for (const Json& play : list_field(library, "plays")) {
    const Json& course = field(play, "course");
    if (field(field(course, "level"), "text") != setup.file.text) continue;
    const Setup played = read_setup(course);
    const int frames = std::min(integer_field(play, "frames"), max_replay_frame);
    source.add(cells_of(make_game(without_goal(played.course), played.profile), read_inputs(play),
                        frames));
  }
}

void add_heat_file(HeatSource& source, const Json& file, const Level& level) {
  check_version(file, "heat map", heat_file_version);
  check_size(integer_field(file, "width"), integer_field(file, "height"), level);
  for (const HeatSource& part : read_heat_sources(file, level)) source.add(part, level);
}

void add_path_file(HeatSource& source, std::string_view bytes, const Level& level) {
  const LevelFile file = read_level(bytes);
  const std::vector<Cell> path = marked_path(*file.level);
  if (path.empty()) throw InputError("it is a level with no path drawn on it");
  check_size(file.level->width(), file.level->height(), level);
  const auto blocked = std::ranges::count_if(path, [&](Cell cell) { return level.blocks(cell); });
  // A few may be bricks that the player broke.
  if (blocked * 20 > std::ssize(path)) {
    throw InputError(fmt::format("its path runs through {} here, so it is for another level",
                                 counted(blocked, "solid tile")));
  }
  source.add(path);
}

/// Returns the warnings.
Json add_file(HeatSource& source, const Request& request, const Setup& setup) {
  const std::string text = decode_text(request.file);
  const std::size_t first = std::min(text.find_first_not_of(" \t\n"), text.size());
  if (first < text.size() && text[first] == '{') {
    const Json json = parse_json(text, 8'000'000);
    if (field(json, "leeway") == "library") {
      add_library(source, json, setup);
    } else if (field(json, "leeway") == "heat") {
      add_heat_file(source, json, *setup.course.level);
    } else {
      throw InputError("it is not a replay, an exported library, a path file or a heat map");
    }
  } else if (looks_like_replay(std::string_view(text).substr(first))) {
    const Json replay = read_replay_file(request);
    const Replay inputs = read_inputs(replay);
    source.add(cells_of(setup.game(), inputs, default_frame_limit(setup.profile, inputs)));
    return replay.at("warnings");
  } else {
    add_path_file(source, request.file, *setup.course.level);
  }
  return Json::array();
}

}  // namespace

Json read_plays(const Request& request) {
  const Setup setup = read_setup(request.json);
  HeatSource source = read_heat_source(field(request.json, "source"), *setup.course.level);
  const int before = source.plays;
  Json warnings = add_file(source, request, setup);
  if (source.plays == before) warnings.push_back("it has no plays of this level");
  return {{"source", heat_source_json(source, *setup.course.level)},
          {"added", source.plays - before},
          {"warnings", warnings}};
}

Json write_heat(const Request& request) {
  const Setup setup = read_setup(request.json);
  const Level& level = *setup.course.level;
  Json file{{"leeway", "heat"},
            {"version", heat_file_version},
            {"width", level.width()},
            {"height", level.height()},
            {"heat_map", Json::array()}};
  for (const HeatSource& source : read_heat_sources(request.json, level)) {
    file["heat_map"].push_back(heat_source_json(source, level));
  }
  return {{"text", dump_json(file) + "\n"}};
}

Json describe_heat(const Request& request) {
  constexpr int percent = 100;
  const Setup setup = read_setup(request.json);
  const Level& level = *setup.course.level;
  const HeatSource pooled = pooled_heat(request.json, level);
  const double blur =
      parameter_field(request.json, find_parameter(search_parameters(), "heat_blur"));
  const TileValues<double> warmth = warmth_of(pooled.heat, level, static_cast<int>(blur));

  Json cells = Json::array();
  for_each_cell(level, [&](Cell cell) {
    const auto share = static_cast<int>(std::round(percent * warmth.at(cell)));
    if (share > 0) cells.push_back({cell.col, cell.row, share});
  });
  Json similarities = Json::array();
  for (const Json& route : list_field(request.json, "routes")) {
    similarities.push_back(route_similarity(setup, read_inputs(route), pooled.heat));
  }
  return {{"plays", pooled.plays},
          {"simulated", pooled.is_simulated},
          {"cell_tiles", 1},
          {"cells", cells},
          {"similarities", similarities}};
}

}  // namespace leeway
