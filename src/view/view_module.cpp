// The view as a WebAssembly module. web/src/view/ drives it.

#include <emscripten/bind.h>

#include <algorithm>
#include <string>
#include <vector>

#include "view/view.hpp"

namespace leeway {
namespace {

using emscripten::val;

/// `digits` has one character a cell, row after row: the tile's number.
void set_level(View& view, int width, const std::string& digits) {
  std::vector<Tile> tiles;
  tiles.reserve(digits.size());
  for (const char digit : digits) tiles.push_back(static_cast<Tile>(digit - '0'));
  view.set_level(Level(width, std::move(tiles)));
}

Replay read_inputs(const val& inputs) {
  Replay replay;
  for (const val& input : emscripten::vecFromJSArray<val>(inputs)) {
    if (const std::optional<Action> action = parse_action(input["action"].as<std::string>())) {
      replay.push_back({.frame = input["frame"].as<int>(), .action = *action});
    }
  }
  return replay;
}

/// `request` is the engine's "perturb" request for the route, which the engine has accepted.
void set_route(View& view, int slot, const val& request, const std::string& ghosts) {
  const val goal_row = request["goal"]["row"];
  const auto ghost_kind = std::ranges::find(ghost_kind_names, ghosts) - ghost_kind_names.begin();
  view.set_route(
      slot, {
                .physics = request["physics"].as<std::string>(),
                .start = {request["start"]["col"].as<int>(), request["start"]["row"].as<int>()},
                .goal = {request["goal"]["col"].as<int>(),
                         goal_row.isNull() ? std::nullopt : std::optional(goal_row.as<int>())},
                .inputs = read_inputs(request["inputs"]),
                .ghosts = static_cast<GhostKind>(ghost_kind),
                .noise = {.timing_error_ms = request["timing_error"].as<double>(),
                          .seed = static_cast<std::uint64_t>(request["seed"].as<double>())},
            });
}

void bind_values() {
  using emscripten::index;
  using emscripten::value_object;
  value_object<Point>("Point").field("x", &Point::x).field("y", &Point::y);
  emscripten::value_array<std::array<Rgb, route_slots>>("RouteColours")
      .element(index<0>())
      .element(index<1>())
      .element(index<2>())
      .element(index<3>());
  value_object<Palette>("Palette")
      .field("skyTop", &Palette::sky_top)
      .field("skyBottom", &Palette::sky_bottom)
      .field("ground", &Palette::ground)
      .field("brick", &Palette::brick)
      .field("prize", &Palette::prize)
      .field("pipe", &Palette::pipe)
      .field("cannon", &Palette::cannon)
      .field("ink", &Palette::ink)
      .field("goal", &Palette::goal)
      .field("routes", &Palette::routes);
  value_object<Viewport>("Viewport")
      .field("top", &Viewport::top)
      .field("width", &Viewport::width)
      .field("height", &Viewport::height)
      .field("x", &Viewport::x)
      .field("y", &Viewport::y)
      .field("scaleX", &Viewport::scale_x)
      .field("scaleY", &Viewport::scale_y);
  value_object<Markers>("Markers")
      .field("startCol", &Markers::start_col)
      .field("startRow", &Markers::start_row)
      .field("goalCol", &Markers::goal_col)
      .field("goalRow", &Markers::goal_row)
      .field("isFinishLine", &Markers::is_finish_line);
  value_object<Shot>("Shot")
      .field("frame", &Shot::frame)
      .field("main", &Shot::main)
      .field("minimap", &Shot::minimap)
      .field("markers", &Shot::markers)
      .field("bodies", &Shot::bodies)
      .field("trails", &Shot::trails)
      .field("deaths", &Shot::deaths)
      .field("inspector", &Shot::inspector);
}

void bind_view() {
  emscripten::class_<View>("View")
      .constructor<>()
      .function("setPalette(palette)", &View::set_palette)
      .function("setLevel(width, tiles)", &set_level)
      .function("setRoute(slot, request, ghosts)", &set_route)
      .function("clearRoute(slot)", &View::clear_route)
      .function("styleRoute(slot, label, isVisible, isStale)", &View::style_route)
      .function("position(slot, frame)", &View::position)
      .function("ghostCount(slot)", &View::ghost_count)
      .function("wantsPointer", &View::wants_pointer)
      .function("draw(shot)", &View::draw)
      .function("releaseGraphics", &View::release_graphics)
      .function("restoreGraphics", &View::restore_graphics);
}

}  // namespace
}  // namespace leeway

EMSCRIPTEN_BINDINGS(view) {
  leeway::bind_values();
  leeway::bind_view();
}
