#include "io/maps/map.hpp"

#include <algorithm>

#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace leeway {
namespace {

/// Templates and tiles can repeat one long polygon in every object.
constexpr std::int64_t max_corners = 4'000'000;
constexpr std::size_t max_notes = 20;

void check_limit(std::int64_t count, std::int64_t limit, std::string_view things) {
  if (count <= limit) return;
  throw InputError(ErrorCode::OverLimit, "the map is over the limit of " + with_commas(limit) +
                                             " " + std::string(things));
}

}  // namespace

Bounds Bounds::with(Point point) const {
  return {.low = {std::min(low.x, point.x), std::min(low.y, point.y)},
          .high = {std::max(high.x, point.x), std::max(high.y, point.y)}};
}

std::vector<Point> Bounds::corners() const {
  return {low, {high.x, low.y}, high, {low.x, high.y}};
}

Bounds bounds_of(std::span<const Point> points) {
  Bounds bounds{points.front(), points.front()};
  for (const Point point : points) bounds = bounds.with(point);
  return bounds;
}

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

void Map::add_shape(Room& room, Shape shape) {
  corners_ += std::ssize(shape.corners);
  check_limit(++objects_, max_map_objects, "objects");
  check_limit(corners_, max_corners, "corners in all its shapes");
  room.shapes.push_back(std::move(shape));
}

void Map::note(const std::string& sentence) {
  if (notes.size() < max_notes && !std::ranges::contains(notes, sentence)) {
    notes.push_back(sentence);
  }
}

}  // namespace leeway
