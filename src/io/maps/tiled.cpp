#include "io/maps/tiled.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <ranges>
#include <utility>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "io/maps/loose_json.hpp"
#include "io/maps/tiled_objects.hpp"

namespace leeway {
namespace {

/// A layer, with what the groups around it hand down.
struct Nested {
  const Json* json = nullptr;
  Point offset;
  std::string hints;
  bool is_hidden = false;
};

Nested inside(const Nested& group, const Json& layer) {
  const Point offset = point_in(layer, "offsetx", "offsety");
  return {
      .json = &layer,
      .offset = {group.offset.x + offset.x, group.offset.y + offset.y},
      .hints = joined_words(group.hints, group.json == nullptr ? "" : text_in(*group.json, "name")),
      .is_hidden = group.is_hidden || is_false(field(layer, "visible"))};
}

bool fills_its_tile(const TileFacts& tile) {
  const std::vector<Point>& corners = tile.collision.front().corners;
  const Bounds bounds = bounds_of(corners);
  double twice_area = 0;
  for (std::size_t index = 0; index < corners.size(); ++index) {
    const Point next = corners[(index + 1) % corners.size()];
    twice_area += (corners[index].x - next.x) * (corners[index].y + next.y - 2 * bounds.low.y);
  }
  return std::abs(twice_area) / 2 >= 0.85 * tile.size.x * tile.size.y;
}

class TiledReader {
 public:
  TiledReader(const Json& json, Companions& companions)
      : is_infinite_(json.contains("infinite") && !is_false(field(json, "infinite"))),
        objects_(tilesets_, companions) {
    map_.format = "tiled";
    map_.tile_size = point_in(json, "tilewidth", "tileheight");
    if (map_.tile_size.x < 1 || map_.tile_size.y < 1) {
      throw InputError("the map's tilewidth and tileheight must be at least 1");
    }
    const Point tiles = point_in(json, "width", "height");
    room_.bounds.high = {tiles.x * map_.tile_size.x, tiles.y * map_.tile_size.y};
    for (const Json& tileset : list_field(json, "tilesets")) tilesets_.add(tileset, "", companions);
    add_layers(json);
  }

  Map finish() && {
    if (is_infinite_ && drawn_) room_.bounds = *drawn_;
    map_.rooms.push_back(std::move(room_));
    return std::move(map_);
  }

 private:
  void add_layers(const Json& root) {
    // The next is last.
    std::vector<Nested> waiting;
    const auto open_group = [&](const Nested& group, const Json& json) {
      for (const Json& layer : std::views::reverse(list_field(json, "layers"))) {
        waiting.push_back(inside(group, layer));
      }
    };
    open_group({}, root);
    while (!waiting.empty()) {
      const Nested layer = std::move(waiting.back());
      waiting.pop_back();
      const std::string_view type = text_in(*layer.json, "type");
      try {
        if (type == "group") open_group(layer, *layer.json);
        if (type == "tilelayer") add_tile_layer(layer);
        if (type == "objectgroup") add_object_layer(layer);
        if (type == "imagelayer") map_.note("image layers are left out");
      } catch (const InputError& error) {
        throw error.within("the layer " + in_quotes(text_in(*layer.json, "name")));
      }
    }
  }

  int add_layer(const Nested& layer, LayerKind kind) {
    const Json& json = *layer.json;
    const std::string own = joined_words(traits_of(json).words, text_in(json, "class"));
    return map_.add_layer({.name = std::string(text_in(json, "name")),
                           .kind = kind,
                           .hints = joined_words(own, layer.hints),
                           .is_hidden = layer.is_hidden});
  }

  void add_tile_layer(const Nested& layer) {
    const int index = add_layer(layer, LayerKind::Tiles);
    parts_of_tiles_.clear();
    if (!is_infinite_) add_patch(layer, *layer.json, index);
    for (const Json& chunk : list_field(*layer.json, "chunks")) add_patch(layer, chunk, index);
  }

  void add_patch(const Nested& layer, const Json& source, int layer_index) {
    const int columns = whole_number_in(source, "width");
    const int rows = whole_number_in(source, "height");
    map_.count_cells(columns, rows);
    const Point cell = map_.tile_size;
    const Point first = point_in(source, "x", "y");
    Patch patch{.origin = {first.x * cell.x + layer.offset.x, first.y * cell.y + layer.offset.y},
                .cell_size = cell,
                .columns = columns};
    for (const TileId id : read_tile_data(field(source, "data"), *layer.json,
                                          static_cast<std::size_t>(columns) * rows)) {
      const auto [row, col] = std::div(static_cast<int>(patch.parts.size()), columns);
      patch.parts.push_back(part_of_tile(without_flips(id), layer_index));
      if (patch.parts.back() == no_part) continue;
      ++map_.parts[patch.parts.back()].count;
      const Point corner{.x = (first.x + col) * cell.x, .y = (first.y + row) * cell.y};
      include(corner);
      include({corner.x + cell.x, corner.y + cell.y});
    }
    room_.patches.push_back(std::move(patch));
  }

  int part_of_tile(TileId id, int layer) {
    if (id == 0) return no_part;
    const auto [known, is_new] = parts_of_tiles_.try_emplace(id);
    if (!is_new) return known->second;
    const TileFacts& tile = tilesets_.facts_of(id);
    const bool has_own_size = tile.size.x > 0 && tile.size.y > 0 && tile.size != map_.tile_size;
    known->second = map_.add_part({
        .layer = layer,
        .name = tile.name,
        .label = joined_words(tile.class_name, tile.traits.words),
        .collides = tile.traits.collides,
        .is_partial = !tile.collision.empty() && !fills_its_tile(tile),
        .size = has_own_size ? std::optional(tile.size) : std::nullopt,
    });
    return known->second;
  }

  void add_object_layer(const Nested& layer) {
    const int index = add_layer(layer, LayerKind::Objects);
    for (const Json& instance : list_field(*layer.json, "objects")) {
      TiledObject object = objects_.read(instance);
      if (object.shapes.empty()) continue;
      object.part.layer = index;
      const int part = map_.add_part(object.part);
      map_.parts[part].moves |= object.part.moves;
      ++map_.parts[part].count;
      for (Shape& shape : object.shapes) {
        shape.part = part;
        for (Point& corner : shape.corners) {
          corner = {corner.x + layer.offset.x, corner.y + layer.offset.y};
          include(corner);
        }
        map_.add_shape(room_, std::move(shape));
      }
    }
  }

  void include(Point point) {
    if (is_infinite_) drawn_ = drawn_.value_or(Bounds{point, point}).with(point);
  }

  bool is_infinite_;
  Map map_;
  Room room_;
  Tilesets tilesets_;
  ObjectReader objects_;
  /// For the layer being read.
  std::map<TileId, int> parts_of_tiles_;
  /// An infinite map reaches as far as anything is drawn.
  std::optional<Bounds> drawn_;
};

}  // namespace

Map read_tiled(const Json& json, Companions& companions) {
  const std::string_view orientation = text_in(json, "orientation");
  if (!orientation.empty() && orientation != "orthogonal") {
    throw NotALevel(fmt::format("this Tiled map is {}, and a platformer's must be orthogonal",
                                in_quotes(orientation)));
  }
  return TiledReader(json, companions).finish();
}

}  // namespace leeway
