#include "io/maps/tiled_objects.hpp"

#include <nlohmann/json.hpp>

#include "core/base/text.hpp"
#include "io/maps/loose_json.hpp"
#include "io/maps/tiled_outline.hpp"

namespace leeway {
namespace {

/// A tile's collision shapes, or else its box, stretched and flipped as the object is.
std::vector<Shape> shapes_of_tile(const Json& object, const TileFacts& tile) {
  const Point size{.x = number_in(object, "width", tile.size.x),
                   .y = number_in(object, "height", tile.size.y)};
  if (size == Point{}) return {{.corners = {{}}}};
  const bool has_collision = !tile.collision.empty() && tile.size.x >= 1 && tile.size.y >= 1;
  const Point drawn = has_collision ? tile.size : Point{1, 1};
  std::vector<Shape> shapes = tile.collision;
  if (!has_collision) shapes = {{.corners = Bounds{.high = drawn}.corners()}};

  const TileId id = read_tile_id(field(object, "gid"));
  for (Shape& shape : shapes) {
    for (Point& corner : shape.corners) {
      Point share{.x = corner.x / drawn.x, .y = corner.y / drawn.y};
      if ((id & flipped_sideways) != 0) share.x = 1 - share.x;
      if ((id & flipped_upright) != 0) share.y = 1 - share.y;
      corner = {.x = (share.x - tile.anchor.x) * size.x, .y = (share.y - tile.anchor.y) * size.y};
    }
  }
  return shapes;
}

std::string_view plural_of_shape(const Json& object, bool is_point) {
  if (is_point) return "points";
  if (object.contains("polygon")) return "polygons";
  if (object.contains("polyline")) return "lines";
  return object.contains("ellipse") || object.contains("capsule") ? "ellipses" : "rectangles";
}

/// "coin 12" and "coin 13" are both "coin".
std::string_view without_number(std::string_view name) {
  return name.substr(0, name.find_last_not_of("0123456789 _-#") + 1);
}

/// The first that says anything of its class, its name and its template.
std::string given_name(const Json& object, const TileFacts* tile) {
  for (const std::string_view name :
       {class_of(object), tile == nullptr ? "" : std::string_view(tile->class_name),
        without_number(text_in(object, "name")), stem_in(text_in(object, "template"))}) {
    if (!name.empty()) return shortened(name, 40);
  }
  return {};
}

}  // namespace

ObjectReader::Template& ObjectReader::template_at(const std::string& path) {
  const auto [entry, is_new] = templates_.try_emplace(path);
  Template& made = entry->second;
  if (!is_new || path.empty()) return made;
  const Json& file = companions_->open(path);
  const Json& object = field(file, "object");
  made.traits = traits_of(object);
  // Each of its objects gets a copy, so it keeps only what is used, and no more of that than is.
  for (const char* const key : {"name", "type", "class"}) {
    made.object[key] = shortened(text_in(object, key));
  }
  for (const char* const key : {"width", "height", "rotation"}) {
    if (object.contains(key)) made.object[key] = number_in(object, key);
  }
  for (const char* const key : {"ellipse", "capsule", "point", "text"}) {
    if (object.contains(key) && !is_false(field(object, key))) made.object[key] = true;
  }
  if (object.contains("gid")) {
    made.object["gid"] = read_tile_id(field(object, "gid"));
    const std::string folder = path.substr(0, path.size() - file_name_of(path).size());
    made.tilesets = tilesets_->empty_sibling();
    made.tilesets.add(field(file, "tileset"), folder, *companions_);
  }
  for (const char* const key : {"polygon", "polyline"}) {
    if (made.object.contains("text") || made.object.contains("gid")) break;
    for (const Json& point : list_field(object, key)) {
      made.object[key].push_back({{"x", number_in(point, "x")}, {"y", number_in(point, "y")}});
    }
  }
  return made;
}

TiledObject ObjectReader::read(const Json& instance) {
  Template& source = template_at(std::string(text_in(instance, "template")));
  Json object = source.object;
  if (instance.is_object()) object.update(instance);
  if (object.contains("text")) return {};

  const TileFacts* tile = nullptr;
  if (object.contains("gid")) {
    Tilesets& tilesets = instance.contains("gid") ? *tilesets_ : source.tilesets;
    tile = &tilesets.facts_of(read_tile_id(field(object, "gid")));
  }
  std::vector<Shape> shapes =
      tile == nullptr ? std::vector{outline_of(object)} : shapes_of_tile(object, *tile);
  for (Shape& shape : shapes) shape = placed(std::move(shape), object);

  Traits traits = traits_of(instance, source.traits);
  if (tile != nullptr) {
    traits.words = joined_words(traits.words, tile->traits.words);
    traits.collides |= tile->traits.collides;
  }
  const bool is_point = shapes.front().corners.size() == 1;
  const std::string label = joined_words(given_name(object, tile), traits.words);
  const std::string plain =
      tile == nullptr ? std::string(plural_of_shape(object, is_point)) : tile->name;
  return {.part = {.name = label.empty() ? plain : label,
                   .label = label,
                   .collides = traits.collides,
                   .moves = traits.moves,
                   .is_point = is_point},
          .shapes = std::move(shapes)};
}

}  // namespace leeway
