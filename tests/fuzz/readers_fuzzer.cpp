// libFuzzer targets for the readers. The build makes one program for each value of FUZZ_READER.
// A reader may refuse anything with an InputError; any other failure is a bug.

#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>

#include "api/envelope.hpp"
#include "api/job.hpp"
#include "api/level_source.hpp"
#include "api/link.hpp"
#include "api/scene.hpp"
#include "base/decoding.hpp"
#include "experiments/experiment.hpp"
#include "formats/conversion.hpp"
#include "formats/endpoints.hpp"
#include "formats/legend_file.hpp"
#include "formats/level_json.hpp"
#include "game/any_game.hpp"
#include "game/playthrough.hpp"
#include "game/profile_file.hpp"
#include "game/replay_file.hpp"
#include "proof/relaxation.hpp"

namespace leeway {
namespace {

void play_briefly(const LevelFile& file, const Profile& profile) {
  if (profile.is_top_down() != file.dialect->is_top_down()) return;
  const Course course{file.level, start_of(file), goal_of(file)};
  check_endpoints(course);
  const Replay replay{
      {0, press(Button::Right)}, {5, press(Button::Jump)}, {9, press(Button::Dash)}};
  std::visit([&](const auto& game) { simulate(game, replay, 60); }, make_game(course, profile));
  prove_unreachable(course, profile);
}

/// What follows a form feed stands for every other file that a map refers to.
void read_levels(std::string_view bytes, const Reading& reading) {
  const std::size_t end = bytes.find('\f');
  const auto find = [&](const std::string& /*path*/) {
    return end == std::string_view::npos ? std::nullopt
                                         : std::optional<std::string>(bytes.substr(end + 1));
  };
  const LevelSource levels(bytes.substr(0, end), reading, find);
  const LevelFile file = levels.read(levels.size() - 1);
  const Json stored = parse_json(dump_json(level_json("", file)));
  if (*read_level_json(stored).level != *file.level) std::abort();
  play_briefly(file, find_profile("mario-ai"));
  convert(file, *find_dialect("leeway"));
}

void fuzz(std::string_view reader, std::string_view bytes) {
  const std::string_view level = "-M-g-B-<>-\n--%%-H-[]F\nXXXJX#^XXX\n";
  const std::string_view map = R"(<map width="3" height="2" tilewidth="8" tileheight="8">
    <layer name="a" width="3" height="2"><data encoding="csv">0,0,0,1,2,3</data></layer></map>)";
  // Levels and maps enter by one door, and differ in their seeds.
  if (reader == "text_level" || reader == "json_level" || reader == "tiled") read_levels(bytes, {});
  if (reader == "ldtk") read_levels(bytes, {.mapping = {.joins_rooms = bytes.size() % 2 == 0}});
  if (reader == "mapping")
    read_levels(map, {.mapping = read_mapping(parse_json(decode_text(bytes)))});
  if (reader == "legend") read_levels(level, {.text = {.legend = read_legend(bytes).legend}});
  if (reader == "replay") write_replay(read_replay(bytes));
  if (reader == "profile") {
    play_briefly(read_level(level, {.dialect = "leeway"}),
                 read_profile(parse_json(decode_text(bytes))));
  }
  if (reader == "experiment") {
    const Json read = experiment_json(read_experiment(parse_json(decode_text(bytes))));
    if (experiment_json(read_experiment(read)) != read) std::abort();
  }
  if (reader == "plays") {
    const Json course{{"dialect", "vglc-mario"}, {"text", "----------\n----------\nXXXX--XXXX\n"}};
    run_job(
        {{"command", "read_plays"}, {"level", course}, {"source", {{"name", ""}, {"plays", 0}}}},
        bytes);
  }
  if (reader == "model") {
    const Json model = run_job({{"command", "read_model"}}, bytes);
    if (run_job({{"command", "read_model"}}, dump_json(model.at("model"))) != model) std::abort();
  }
  if (reader == "scene") {
    // Sealing gets a mutated scene past the link's checksum.
    scene_to_fragment(
        scene_from_fragment(bytes.starts_with('v') ? std::string(bytes) : seal(bytes)));
  }
}

}  // namespace
}  // namespace leeway

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    leeway::fuzz(FUZZ_READER, std::string(data, data + size));
  } catch (const leeway::InputError&) {
    return 0;
  }
  return 0;
}
