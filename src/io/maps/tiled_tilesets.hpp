#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "io/maps/companions.hpp"
#include "io/maps/map.hpp"
#include "io/maps/tiled_data.hpp"
#include "io/maps/tiled_traits.hpp"

namespace leeway {

/// What is known of a tile. Without its tileset, that is only its name.
struct TileFacts {
  /// Its tileset's name and its number there, as Tiled shows them.
  std::string name;
  std::string class_name;
  Traits traits;
  /// 0 if unknown.
  Point size;
  /// Where an object of this tile has its position, as a share of its size.
  Point anchor{.x = 0, .y = 1};
  /// From the tile's top left corner.
  std::vector<Shape> collision;
};

class Tilesets {
 public:
  /// `entry` is a tileset, or a "source" that names one from `folder`. Throws InputError.
  void add(const Json& entry, const std::string& folder, Companions& companions);

  /// Throws InputError.
  const TileFacts& facts_of(TileId id);

  /// Another numbering, which never indexes a tileset that this one has.
  [[nodiscard]] Tilesets empty_sibling() const;

 private:
  struct Tileset {
    std::string name;
    const Json* json = nullptr;
  };
  /// For each tileset's JSON, its tiles by their numbers.
  using Indexes = std::map<const Json*, std::map<TileId, const Json*>>;

  std::shared_ptr<Indexes> indexes_ = std::make_shared<Indexes>();
  /// By the number of their first tile.
  std::map<TileId, Tileset> tilesets_;
  std::map<TileId, TileFacts> facts_;
};

}  // namespace leeway
