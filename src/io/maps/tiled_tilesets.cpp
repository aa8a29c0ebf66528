#include "io/maps/tiled_tilesets.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "io/maps/loose_json.hpp"
#include "io/maps/tiled_outline.hpp"

namespace leeway {
namespace {

constexpr std::size_t max_tilesets = 500;

Point anchor_of(std::string_view alignment) {
  if (alignment.empty() || alignment == "unspecified") return {.x = 0, .y = 1};
  const auto share = [&](std::string_view low, std::string_view high) {
    if (alignment.contains(low)) return 0.0;
    return alignment.contains(high) ? 1.0 : 0.5;
  };
  return {.x = share("left", "right"), .y = share("top", "bottom")};
}

void add_own_facts(const Json& tile, TileFacts& facts) {
  facts.class_name = shortened(class_of(tile));
  facts.traits = traits_of(tile, facts.traits);
  // In a collection of images, each tile has its own size, and may be a part of its image.
  const Point image = point_in(tile, "imagewidth", "imageheight");
  if (image.x > 0 && image.y > 0) {
    facts.size = {.x = number_in(tile, "width", image.x), .y = number_in(tile, "height", image.y)};
  }
  for (const Json& object : list_field(field(tile, "objectgroup"), "objects")) {
    Shape shape = placed(outline_of(object), object);
    if (shape.corners.size() == 1) continue;
    facts.traits = traits_of(object, facts.traits);
    facts.traits.collides = true;
    if (facts.class_name.empty()) facts.class_name = shortened(class_of(object));
    facts.collision.push_back(std::move(shape));
  }
}

}  // namespace

void Tilesets::add(const Json& entry, const std::string& folder, Companions& companions) {
  if (tilesets_.size() == max_tilesets) {
    throw InputError(ErrorCode::OverLimit,
                     "the map is over the limit of " + counted(max_tilesets, "tileset"));
  }
  const std::string_view source = text_in(entry, "source");
  Tileset tileset{
      .name = shortened(source.empty() ? text_in(entry, "name") : stem_in(source), 60),
      .json = source.empty() ? &entry : &companions.open(folder + std::string(source)),
  };
  if (const auto [index, is_new] = indexes_->try_emplace(tileset.json); is_new) {
    // Before version 1.2, the tiles were an object with their numbers as its keys.
    const Json& tiles = field(*tileset.json, "tiles");
    for (const auto& tile : tiles.items()) {
      const Json id = tiles.is_object() ? Json(tile.key()) : field(tile.value(), "id");
      index->second[read_tile_id(id)] = &tile.value();
    }
  }
  tilesets_[whole_number_in(entry, "firstgid", 1)] = std::move(tileset);
}

Tilesets Tilesets::empty_sibling() const {
  Tilesets sibling;
  sibling.indexes_ = indexes_;
  return sibling;
}

const TileFacts& Tilesets::facts_of(TileId id) {
  id = without_flips(id);
  const auto [known, is_new] = facts_.try_emplace(id);
  TileFacts& facts = known->second;
  if (!is_new) return facts;

  const auto after = tilesets_.upper_bound(id);
  if (after == tilesets_.begin()) {
    facts.name = fmt::format("tile {}", id);
    return facts;
  }
  const auto& [first, tileset] = *std::prev(after);
  const std::string number = std::to_string(id - first);
  facts.name = (tileset.name.empty() ? "tile" : tileset.name) + " " + number;
  facts.size = point_in(*tileset.json, "tilewidth", "tileheight");
  facts.anchor = anchor_of(text_in(*tileset.json, "objectalignment"));
  facts.traits = traits_of({{"properties", field(field(*tileset.json, "tileproperties"), number)}});
  const auto& tiles = indexes_->at(tileset.json);
  if (const auto tile = tiles.find(id - first); tile != tiles.end()) {
    add_own_facts(*tile->second, facts);
  }
  return facts;
}

}  // namespace leeway
