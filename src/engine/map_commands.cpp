#include "engine/map_commands.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "core/base/decoding.hpp"
#include "engine/level_source.hpp"
#include "io/maps/loose_json.hpp"

namespace leeway {
namespace {

const MapFile& map_in(const LevelSource& source) {
  if (source.map() == nullptr) throw InputError("this is neither a Tiled map nor an LDtk project");
  return *source.map();
}

Json layers_json(const MapFile& file) {
  constexpr std::array kind_names{"tiles", "values", "objects"};
  const Map& map = file.map();
  std::vector<Json> parts(map.layers.size());
  for (std::size_t index = 0; index < map.parts.size(); ++index) {
    const Part& part = map.parts[index];
    parts[part.layer].push_back({{"id", index},
                                 {"name", part.name},
                                 {"label", part.label},
                                 {"count", part.count},
                                 {"is", name_of(file.meanings()[index])}});
  }
  Json layers = Json::array();
  for (std::size_t index = 0; index < map.layers.size(); ++index) {
    if (parts[index].empty()) continue;
    const MapLayer& layer = map.layers[index];
    layers.push_back({{"name", layer.name},
                      {"kind", kind_names.at(static_cast<std::size_t>(layer.kind))},
                      {"parts", parts[index]}});
  }
  return layers;
}

/// What is ignored has no footprint, so it is located as if it were solid.
std::vector<Meaning> shown_meanings(const MapFile& file) {
  std::vector<Meaning> meanings = file.meanings();
  std::ranges::replace(meanings, Meaning::Ignored, Meaning::Solid);
  return meanings;
}

Json parts_at(const MapFile& file, const Sheet& sheet, Cell wanted) {
  std::set<int> parts;
  std::ignore = sheet.cover(shown_meanings(file), [&](int part, Cell cell) {
    if (cell == wanted) parts.insert(part);
  });
  return parts;
}

/// As a text of rows, with # in each cell that is covered.
std::string cells_of(const MapFile& file, const Sheet& sheet, std::span<const Json> parts) {
  const std::vector<Meaning> shown = shown_meanings(file);
  std::vector<Meaning> meanings(shown.size());
  for (const Json& id : parts) {
    const std::size_t part = whole_number_of(id, "parts");
    if (part < shown.size()) meanings[part] = shown[part];
  }
  std::string text;
  for (int row = 0; row < sheet.height(); ++row) text += std::string(sheet.width(), '-') + '\n';
  std::ignore = sheet.cover(meanings, [&](int /*part*/, Cell cell) {
    text[cell.row * (sheet.width() + 1) + cell.col] = '#';
  });
  return text;
}

}  // namespace

Json describe_map(const MapFile& file) {
  Json rooms = Json::array();
  for (int index = 0; index < file.size(); ++index) rooms.push_back(file.name_of(index));
  const Map& map = file.map();
  const auto has_place = [](const Room& room) { return room.place.has_value(); };
  return {{"format", map.format},
          {"tile_size", number_json(map.tile_size.x)},
          {"rooms", rooms},
          {"can_join_rooms", std::ranges::count_if(map.rooms, has_place) > 1},
          {"layers", layers_json(file)},
          {"missing", file.missing()},
          {"notes", map.notes},
          {"guessed", file.is_guessed()},
          {"mapping", mapping_json(file.full_mapping())}};
}

Json read_map_file(const Request& request) {
  const LevelSource source = levels_in(request);
  Json result{{"map", describe_map(map_in(source))}};
  try {
    const int index = whole_number_in(request.json, "index");
    result.update(source.read_json(index, std::string(text_in(request.json, "name"))));
  } catch (const InputError& error) {
    result["level_error"] = error.what();
  }
  return result;
}

Json locate_in_map(const Request& request) {
  const LevelSource source = levels_in(request);
  const MapFile& file = map_in(source);
  const Sheet sheet = file.sheet(whole_number_in(request.json, "index"));
  const Json& cell = field(request.json, "cell");
  if (cell.is_null()) return {{"cells", cells_of(file, sheet, list_field(request.json, "parts"))}};
  return {
      {"parts", parts_at(file, sheet, {integer_field(cell, "col"), integer_field(cell, "row")})}};
}

Json read_mapping_file(const Request& request) {
  const Json json = parse_json(decode_text(request.file));
  if (!json.is_object()) throw InputError("a mapping must be one JSON object");
  return {{"mapping", mapping_json(read_mapping(json))}};
}

}  // namespace leeway
