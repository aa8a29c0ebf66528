#include <algorithm>

#include "core/base/text.hpp"
#include "engine/commands.hpp"
#include "engine/link.hpp"
#include "engine/route_json.hpp"
#include "engine/scene.hpp"
#include "engine/settings.hpp"
#include "engine/setup.hpp"
#include "engine/svg.hpp"

namespace leeway {

Json describe_search(const Request& request) {
  return search_description_json(read_search(field(request.json, "search")),
                                 read_setup(request.json));
}

Json inspect(const Request& request) {
  const Setup setup = read_setup(request.json);
  const Level& level = *setup.course.level;
  Json result{
      {"dialect", setup.file.dialect->name},
      {"dialect_label", setup.file.dialect->label},
      {"width", level.width()},
      {"height", level.height()},
      {"physics", setup.profile.name},
      {"start", cell_json(setup.course.start)},
      {"goal", goal_json(setup.course.goal)},
      {"start_guessed", setup.is_start_guessed},
      {"goal_guessed", setup.is_goal_guessed},
      {"warnings", setup.file.warnings},
      {"unmodelled", unmodelled_in(setup)},
      {"enemies", level.spawns().size()},
      {"coins", std::ranges::count(level.tiles(), Tile::Coin)},
  };
  if (lacks_goal(setup)) result["warnings"].push_back(goal_needed);
  if (flag_field(request.json, "tiles", false)) {
    std::string digits;
    for (const Tile tile : level.tiles()) digits += static_cast<char>('0' + static_cast<int>(tile));
    result["tiles"] = digits;
  }
  return result;
}

Json simulate_replay(const Request& request) {
  const Setup setup = read_setup(request.json);
  const Replay replay = without_idle_inputs(read_inputs(request.json));
  int frame_limit = default_frame_limit(setup.profile, replay);
  if (!field(request.json, "frames").is_null()) {
    frame_limit = static_cast<int>(parameter_field(request.json, frames_parameter));
  }
  const auto play = [&](const auto& game) {
    const Tally tally = take_tally(game, replay, frame_limit);
    Json result = ending_json(tally.ending);
    result["coins"] = tally.coins.size();
    result["warnings"] = overflow_warnings(tally.has_overflowed);
    return result;
  };
  Json result = std::visit(play, setup.game());
  result.update(physics_fields(setup.profile));
  return result;
}

Json draw(const Request& request) {
  std::vector<PicturedRoute> routes;
  for (const Json& route : list_field(request.json, "routes")) {
    routes.push_back({.label = shortened(text_field(route, "label")),
                      .inputs = read_inputs(route),
                      .style = integer_field(route, "style")});
  }
  const auto ghosts = static_cast<GhostKind>(parameter_field(request.json, ghosts_parameter));
  return {{"svg", draw_svg(read_setup(request.json), routes, ghosts, field(request.json, "failure"),
                           field(request.json, "heat"))}};
}

Json make_scene(const Request& request) {
  return {{"scene", new_scene(request.json)}};
}

Json make_link(const Request& request) {
  return {{"fragment", scene_to_fragment(field(request.json, "scene"))}};
}

Json open_link(const Request& request) {
  return {{"scene", scene_from_fragment(text_field(request.json, "fragment"))}};
}

}  // namespace leeway
