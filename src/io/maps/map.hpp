#pragma once

// A designer's map, whichever editor made it, before anything in it is given a meaning.
// Lengths are in the map's pixels, with y downward.

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/base/geometry.hpp"

namespace leeway {

/// Over all of a map's layers and rooms.
inline constexpr std::int64_t max_map_cells = 16'000'000;
inline constexpr int max_map_objects = 200'000;
inline constexpr int max_map_parts = 20'000;
inline constexpr int max_map_layers = 1'000;

enum class LayerKind : std::uint8_t { Tiles, Values, Objects };

struct MapLayer {
  std::string name;
  LayerKind kind = LayerKind::Tiles;
  /// Further words that may say what it is: its class, its properties, its groups' names.
  std::string hints;
  bool is_hidden = false;
};

/// Everything of one sort in one layer: a tile of a tileset, a value of a grid, a class of object.
struct Part {
  int layer = 0;
  std::string name;
  /// What else the map calls it, such as a tile's class. Often empty.
  std::string label;
  /// Whether the map gives it a collision shape or a property that says it collides.
  bool collides = false;
  /// Whether its collision shapes leave some of its tile empty.
  bool is_partial = false;
  bool moves = false;
  /// Whether it is a mere point, which is no guide to terrain.
  bool is_point = false;
  /// A tile that is larger or smaller than its cell stands on the cell's bottom left corner.
  std::optional<Point> size;
  std::int64_t count = 0;
};

inline constexpr int no_part = -1;

/// A rectangle of cells.
struct Patch {
  Point origin;
  Point cell_size;
  int columns = 0;
  /// Row after row.
  std::vector<int> parts;
};

struct Shape {
  int part = 0;
  /// One for a point.
  std::vector<Point> corners;
  /// A line, and no polygon.
  bool is_open = false;
};

struct Bounds {
  Point low;
  Point high;

  [[nodiscard]] double width() const { return high.x - low.x; }
  [[nodiscard]] double height() const { return high.y - low.y; }
  [[nodiscard]] Bounds with(Point point) const;
  /// Clockwise from the top left.
  [[nodiscard]] std::vector<Point> corners() const;
};

/// `points` must not be empty.
Bounds bounds_of(std::span<const Point> points);

struct Room {
  std::string name;
  /// In the same coordinates as what it holds.
  Bounds bounds;
  /// Its place in a world that lays its rooms side by side, and which such world that is.
  std::optional<Point> place;
  std::string world;
  std::vector<Patch> patches;
  std::vector<Shape> shapes;
};

/// The functions that add to it throw InputError when it passes a limit.
class Map {
 public:
  /// Layers of one name are one layer. Returns its index.
  int add_layer(MapLayer layer);
  /// The same for parts of one name in one layer.
  int add_part(Part part);
  /// Call this before setting memory aside for a patch.
  void count_cells(std::int64_t columns, std::int64_t rows);
  void add_shape(Room& room, Shape shape);
  /// Each sentence is kept once.
  void note(const std::string& sentence);

  std::string_view format;
  Point tile_size;
  std::vector<MapLayer> layers;
  std::vector<Part> parts;
  std::vector<Room> rooms;
  /// What is left out or approximated, whatever the parts may mean.
  std::vector<std::string> notes;

 private:
  std::map<std::pair<int, std::string>, int> part_indexes_;
  std::int64_t cells_ = 0;
  int objects_ = 0;
  std::int64_t corners_ = 0;
};

}  // namespace leeway
