#include "io/maps/model/map.hpp"

#include <algorithm>

#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace leeway {
namespace {

/// Templates and tiles can repeat one long polygon in every object.
constexpr std::int64_t max_corners = 4'000'000;
constexpr std::int64_t max_property_bytes = 100'000'000;
constexpr std::int64_t max_stamps = 2 * std::int64_t{max_map_objects};
constexpr std::size_t max_map_notes = 20;

void check_limit(std::int64_t count, std::int64_t limit, std::string_view things) {
  if (count <= limit) return;
  throw InputError(ErrorCode::OverLimit, "the map is over the limit of " + with_commas(limit) +
                                             " " + std::string(things));
}

}  // namespace

int Map::add_layer(MapLayer layer) {
  layer.name = layer.name.empty() ? "unnamed" : shortened(layer.name);
  layer.hints = shortened(layer.hints, 200);
  const auto known = std::ranges::find(layers, layer.name, &MapLayer::name);
  const auto index = static_cast<int>(known - layers.begin());
  if (known == layers.end()) layers.push_back(std::move(layer));
  check_limit(std::ssize(layers), max_map_layers, "layers");
  return index;
}

int Map::add_part(Part part) {
  part.name = shortened(part.name);
  const auto [known, is_new] =
      part_indexes_.try_emplace({part.layer, part.name}, static_cast<int>(parts.size()));
  if (is_new) {
    part.label = shortened(part.label);
    part.kind = shortened(part.kind);
    parts.push_back(std::move(part));
    check_limit(std::ssize(parts), max_map_parts, "different tiles and kinds of object");
  }
  return known->second;
}

void Map::count_cells(std::int64_t columns, std::int64_t rows) {
  if (columns < 1 || rows < 1) throw InputError("a layer must be at least one tile wide and high");
  cells_ += columns * rows;
  check_limit(cells_, max_map_cells, "tiles in all its layers");
}

int Map::add_picture(std::string_view path) {
  const auto [known, is_new] =
      picture_indexes_.try_emplace(shortened(path, 200), static_cast<int>(pictures.size()));
  if (is_new) pictures.push_back(known->first);
  return known->second;
}

void Map::count_corners(const std::vector<Shape>& shapes) {
  for (const Shape& shape : shapes) corners_ += std::ssize(shape.corners);
  check_limit(corners_, max_corners, "corners in all its shapes");
}

int Map::add_stamp(Stamp stamp) {
  count_corners(stamp.shapes);
  stamps.push_back(std::move(stamp));
  check_limit(std::ssize(stamps), max_stamps, "different pictures of tiles");
  return static_cast<int>(stamps.size()) - 1;
}

void Map::place(Room& room, int stamp, Point corner) {
  room.placements.push_back({stamp, static_cast<float>(corner.x), static_cast<float>(corner.y)});
  if (stamps[stamp].part != no_part) ++parts[stamps[stamp].part].count;
}

void Map::add_object(Room& room, MapObject object) {
  check_limit(++objects_, max_map_objects, "objects");
  count_corners(object.shapes);
  for (const Property& property : object.properties)
    property_bytes_ += static_cast<std::int64_t>(sizeof(Property) + property.text.size());
  check_limit(property_bytes_, max_property_bytes, "bytes of properties");
  Part& part = parts[object.part];
  ++part.count;
  part.tallest = std::max(part.tallest, bounds_of(object.shapes).height());
  room.objects.push_back(std::move(object));
}

void Map::note(const std::string& sentence) {
  if (notes.size() < max_map_notes && !std::ranges::contains(notes, sentence)) {
    notes.push_back(sentence);
  }
}

}  // namespace leeway
