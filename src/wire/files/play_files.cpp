#include "wire/files/play_files.hpp"

#include <fmt/format.h>

#include "analysis/playback/hunt.hpp"
#include "analysis/playback/route.hpp"
#include "core/base/decoding.hpp"
#include "core/json/codec.hpp"
#include "core/json/heading.hpp"
#include "core/json/opening.hpp"
#include "engine/routes/replay_files.hpp"
#include "io/replays/replay_file.hpp"
#include "io/text/migration.hpp"

namespace leeway {
namespace {

inline constexpr FileFormat heat_format{.tag = "heat", .noun = "heat map"};
inline constexpr FileFormat library_format{
    .tag = "library", .version = 2, .migrate = migrated_from_version_1};

struct HeatFile {
  Heading<heat_format> heading;
  int width = 0;
  int height = 0;
  std::vector<HeatSource> heat_map;
};

/// Only the plays that are wanted are read.
struct LibraryFile {
  Heading<library_format> heading;
  std::vector<RawJson<Play>> plays;
};

void check_size(int width, int height, const Level& level) {
  if (width == level.width() && height == level.height()) return;
  throw InputError(fmt::format("it is for a level of {} by {} tiles, but this one is {} by {}",
                               width, height, level.width(), level.height()));
}

/// Each play is replayed under its own physics, for as long as it lasted.
void add_library(PlayCounter& counter, const LibraryFile& library, const Setup& setup) {
  for (const RawJson<Play>& stored : library.plays) {
    const Json& level = field(field(json_in(stored.json), "course"), "level");
    if (optional_text_field(level, "text") != setup.level.file.text) continue;
    const auto [course, inputs, frames] = from_raw(stored, "plays");
    const AnyGame game = make_game(without_goal(course.setup.course), course.setup.profile);
    counter.add_play(cells_passed(game, inputs, std::min(frames, max_replay_frame)));
  }
}

void add_json_file(PlayCounter& counter, std::string_view text, const Setup& setup) {
  const SharedJson json = parse_shared_json(text, long_json);
  const std::optional<std::string> tag = optional_text_field(*json, "leeway");
  if (tag == library_format.tag) {
    add_library(counter, from_json<LibraryFile>(*json, "a library"), setup);
  } else if (tag == heat_format.tag) {
    const auto file = from_json<HeatFile>(*json, "a heat map");
    const Level& level = *setup.course.level;
    check_size(file.width, file.height, level);
    for (const HeatSource& source : checked_sources(file.heat_map, level)) counter.add(source);
  } else {
    throw InputError("it is not a replay, an exported library, a path file or a heat map");
  }
}

void add_path_file(PlayCounter& counter, std::string_view bytes, const Level& level) {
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
  counter.add_play(path);
}

}  // namespace

ReadPlays read_plays(const ReadPlaysRequest& request) {
  const auto& [file, setup, source] = request;
  PlayCounter counter(*setup.course.level);
  counter.add(source);
  const std::string decoded = decode_text(file.value);
  std::string_view text = decoded;
  text.remove_prefix(std::min(text.find_first_not_of(" \t\n"), text.size()));
  Warnings warnings;
  if (opens_json_object(text)) {
    add_json_file(counter, decoded, setup);
  } else if (looks_like_replay(text)) {
    const ReadReplay replay = read_replay_file({file, setup});
    const AnyGame game = replay.suited(setup).game();
    const Route route = make_route(game, replay.inputs);
    counter.add_play(cells_passed(game, route.inputs, route.ending.frames));
    warnings = replay.warnings;
  } else {
    add_path_file(counter, file.value, *setup.course.level);
  }
  const int added = counter.plays() - source.plays;
  if (added == 0) warnings.emplace_back(WarningCode::NoPlays, "it has no plays of this level");
  return {counter.source(source.name), added, warnings};
}

TextResult write_heat(const HeatRequest& request) {
  const Level& level = *request.setup.course.level;
  const HeatFile file{.width = level.width(),
                      .height = level.height(),
                      .heat_map = checked_sources(request.heat_map, level)};
  return {to_json_text(file) + "\n"};
}

std::vector<Play> read_library_plays(std::string_view bytes) {
  const SharedJson json = parse_shared_json(decode_text(bytes), long_json);
  if (optional_text_field(*json, "leeway") != library_format.tag) {
    throw InputError("this is not an exported library; give a replay as --play LEVEL REPLAY");
  }
  std::vector<Play> plays;
  for (const RawJson<Play>& stored : from_json<LibraryFile>(*json, "a library").plays) {
    plays.push_back(from_raw(stored, "plays"));
  }
  return plays;
}

}  // namespace leeway
