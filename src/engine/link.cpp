#include "engine/link.hpp"

#include <algorithm>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "engine/envelope.hpp"
#include "engine/route_json.hpp"
#include "engine/scene.hpp"
#include "io/replays/replay_file.hpp"

// A link holds the scene's JSON, except that each route's inputs are packed into a string such as
// "0R30J12j": the frames since the previous input, then a letter, in upper case for a press.

namespace leeway {
namespace {

/// Two letters for each button, in the order of `all_buttons`: its release, then its press.
constexpr std::string_view action_letters = "lLrRjJuUdDsSxX";

std::string pack(const Replay& replay) {
  std::string packed;
  int frame = 0;
  for (const Input& input : replay) {
    const auto button = static_cast<std::size_t>(input.action.button);
    packed += std::to_string(input.frame - frame);
    packed += action_letters[2 * button + (input.action.is_press ? 1 : 0)];
    frame = input.frame;
  }
  return packed;
}

Replay unpack(std::string_view packed) {
  Replay replay;
  int frame = 0;
  while (!packed.empty()) {
    const std::size_t end = packed.find_first_of(action_letters);
    const std::optional<int> wait = parse_integer(packed.substr(0, end));
    if (end == std::string_view::npos || !wait || *wait < 0 || *wait > max_replay_frame) {
      throw InputError("the link holds a route that cannot be read");
    }
    const std::size_t letter = action_letters.find(packed[end]);
    frame += *wait;
    append_input(replay,
                 {frame, {.button = all_buttons.at(letter / 2), .is_press = letter % 2 == 1}});
    packed.remove_prefix(end + 1);
  }
  return replay;
}

}  // namespace

std::string scene_to_fragment(const Json& scene) {
  Json packed = normalise_scene(scene);
  for (Json& route : packed["routes"]) {
    if (route.contains("inputs")) route["inputs"] = pack(read_inputs(route));
  }
  return seal(dump_json(packed));
}

Json scene_from_fragment(std::string_view fragment) {
  Json scene = parse_json(unseal(fragment));
  // A scene with more routes is refused below, so they need no unpacking.
  const std::size_t routes =
      std::min<std::size_t>(list_field(scene, "routes").size(), max_scene_routes);
  for (std::size_t index = 0; index < routes; ++index) {
    Json& route = scene["routes"][index];
    if (field(route, "inputs").is_string()) {
      route["inputs"] = inputs_json(unpack(text_field(route, "inputs")));
    }
  }
  return normalise_scene(scene);
}

}  // namespace leeway
