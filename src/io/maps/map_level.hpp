#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "io/maps/meaning.hpp"
#include "io/maps/raster.hpp"

namespace leeway {

/// One level of a map: a room, or all the rooms of a world where they lie.
class MapLevel {
 public:
  /// Each cell that a part covers.
  using Visitor = std::function<void(int part, Cell)>;

  /// The map must outlive it. Throws InputError if it is over the limits of a level.
  MapLevel(const Map& map, std::vector<const Room*> rooms, Point tile_size);

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }

  /// Visits what the parts cover, given what they mean. Returns what had to be approximated.
  /// Throws InputError.
  [[nodiscard]] std::vector<std::string> cover(std::span<const Meaning> meanings,
                                               const Visitor& visit) const;

  /// Visits the cells that lie in a room.
  void cover_rooms(const Raster::Visitor& visit) const;

 private:
  class Pass;

  [[nodiscard]] Point in_tiles(const Room& room, Point point) const;

  const Map* map_;
  std::vector<const Room*> rooms_;
  Point tile_size_;
  /// In tiles.
  Point origin_;
  int width_ = 0;
  int height_ = 0;
};

}  // namespace leeway
