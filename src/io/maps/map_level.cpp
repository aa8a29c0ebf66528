#include "io/maps/map_level.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/level/level.hpp"

namespace leeway {

/// One walk over a map level's rooms, which counts what it has to approximate.
class MapLevel::Pass {
 public:
  Pass(const MapLevel& map_level, std::span<const Meaning> meanings, const Visitor& visit)
      : map_level_(&map_level),
        meanings_(meanings),
        visit_(&visit),
        raster_(map_level.width_, map_level.height_) {}

  void cover(const Room& room, const Patch& patch) {
    for (int index = 0; index < std::ssize(patch.parts); ++index) {
      const int part = patch.parts[index];
      if (part == no_part || meanings_[part] == Meaning::Ignored) continue;
      const auto [row, col] = std::div(index, patch.columns);
      const Point size = map_level_->map_->parts[part].size.value_or(patch.cell_size);
      const Point foot{.x = patch.origin.x + col * patch.cell_size.x,
                       .y = patch.origin.y + (row + 1) * patch.cell_size.y};
      const Bounds box{.low = map_level_->in_tiles(room, {foot.x, foot.y - size.y}),
                       .high = map_level_->in_tiles(room, {foot.x + size.x, foot.y})};
      if (is_terrain(meanings_[part])) {
        count(part, raster_.fill(box, visitor_for(part)), "tile");
      } else {
        place(part, box);
      }
    }
  }

  void cover(const Room& room, Shape shape) {
    const int part = shape.part;
    if (meanings_[part] == Meaning::Ignored) return;
    for (Point& corner : shape.corners) corner = map_level_->in_tiles(room, corner);
    if (is_terrain(meanings_[part])) {
      const bool only_top = meanings_[part] == Meaning::OneWay;
      count(part, raster_.fill(shape, only_top, visitor_for(part)), "shape");
    } else {
      place(part, bounds_of(shape.corners));
    }
  }

  [[nodiscard]] std::vector<std::string> notes() const {
    std::vector<std::string> notes;
    notes.reserve(counts_.size());
    for (const auto& [kind, count] : counts_) {
      notes.push_back(fmt::format("{} ({})", kind.first, counted(count, kind.second)));
    }
    if (player_size_) {
      notes.push_back(fmt::format(
          "the map draws the player {:.1f} by {:.1f} tiles; the physics sets the size that counts",
          player_size_->x, player_size_->y));
    }
    return notes;
  }

 private:
  Raster::Visitor visitor_for(int part) {
    return [this, part](Cell cell) { (*visit_)(part, cell); };
  }

  void place(int part, const Bounds& box) {
    const Meaning meaning = meanings_[part];
    const double y = meaning == Meaning::Pickup ? (box.low.y + box.high.y) / 2 : box.high.y;
    const std::optional<Cell> cell = raster_.cell_at({(box.low.x + box.high.x) / 2, y});
    if (cell) (*visit_)(part, *cell);
    if (!cell) ++counts_[{"what lies outside the map is left out", "object"}];
    if (meaning == Meaning::Enemy) ++counts_[{"enemies are plain walkers", "walker"}];
    if (meaning == Meaning::Start && std::max(box.width(), box.height()) >= 1.5) {
      player_size_ = {box.width(), box.height()};
    }
  }

  void count(int index, Fit fit, std::string_view noun) {
    const Part& part = map_level_->map_->parts[index];
    if (fit == Fit::Snapped) ++counts_[{"edges off the grid move to its nearest line", noun}];
    if (fit == Fit::Stepped) ++counts_[{"slopes and curves become steps", noun}];
    if (part.is_partial) ++counts_[{"sloped and partial tiles become whole ones", noun}];
    if (part.moves) ++counts_[{"moving terrain stands still where it is drawn", noun}];
  }

  const MapLevel* map_level_;
  std::span<const Meaning> meanings_;
  const Visitor* visit_;
  Raster raster_;
  /// By what happened, and to what.
  std::map<std::pair<std::string_view, std::string_view>, int> counts_;
  /// Only if it is far from one tile.
  std::optional<Point> player_size_;
};

MapLevel::MapLevel(const Map& map, std::vector<const Room*> rooms, Point tile_size)
    : map_(&map), rooms_(std::move(rooms)), tile_size_(tile_size) {
  std::vector<Point> corners;
  for (const Room* const room : rooms_) {
    corners.push_back(in_tiles(*room, room->bounds.low));
    corners.push_back(in_tiles(*room, room->bounds.high));
  }
  const Bounds whole = bounds_of(corners);
  origin_ = {.x = std::floor(whole.low.x), .y = std::floor(whole.low.y)};
  const auto tiles = [](double length) {
    return static_cast<int>(std::min(std::ceil(length), 1e9));
  };
  width_ = tiles(whole.high.x - origin_.x);
  height_ = tiles(whole.high.y - origin_.y);
  if (width_ < 1 || height_ < 1) throw InputError("the map has no width or no height");
  check_level_size(width_, height_);
}

Point MapLevel::in_tiles(const Room& room, Point point) const {
  const Point place = rooms_.size() > 1 ? room.place.value_or(Point{}) : Point{};
  return {.x = (point.x + place.x) / tile_size_.x - origin_.x,
          .y = (point.y + place.y) / tile_size_.y - origin_.y};
}

std::vector<std::string> MapLevel::cover(std::span<const Meaning> meanings,
                                         const Visitor& visit) const {
  Pass pass(*this, meanings, visit);
  for (const Room* const room : rooms_) {
    for (const Patch& patch : room->patches) pass.cover(*room, patch);
    for (const Shape& shape : room->shapes) pass.cover(*room, shape);
  }
  std::vector<std::string> notes = pass.notes();
  if (tile_size_.x != tile_size_.y) {
    notes.push_back(fmt::format("the map's tiles of {} by {} px are taken as squares", tile_size_.x,
                                tile_size_.y));
  }
  return notes;
}

void MapLevel::cover_rooms(const Raster::Visitor& visit) const {
  Raster raster(width_, height_);
  if (rooms_.size() == 1) {
    raster.fill({.high = {1.0 * width_, 1.0 * height_}}, visit);
    return;
  }
  for (const Room* const room : rooms_) {
    raster.fill({in_tiles(*room, room->bounds.low), in_tiles(*room, room->bounds.high)}, visit);
  }
}

}  // namespace leeway
