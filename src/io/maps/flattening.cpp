#include "io/maps/flattening.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/base/text.hpp"

namespace leeway {
namespace {

/// For each meaning.
constexpr std::string_view characters = "-og%H^XJ$M";

struct Thing {
  Meaning meaning = Meaning::Ignored;
  Cell cell;
};

/// One meaning for each cell. What lies between the rooms of a world is solid.
class Canvas {
 public:
  explicit Canvas(const MapLevel& map_level)
      : width_(map_level.width()),
        cells_(static_cast<std::size_t>(width_) * map_level.height(), Meaning::Solid) {
    map_level.cover_rooms([&](Cell cell) { at(cell) = Meaning::Ignored; });
  }

  void lay(Meaning terrain, Cell cell) {
    const auto [weaker, stronger] = std::minmax({at(cell), terrain});
    if (weaker == Meaning::Deadly && stronger == Meaning::Solid) ++buried_hazards_;
    at(cell) = stronger;
  }

  /// Something that stands is lifted out of the floor, since it is often drawn sunk into it.
  void put(Thing thing) {
    constexpr int highest_lift = 3;
    const bool is_endpoint = thing.meaning >= Meaning::Goal;
    const int lift = thing.meaning == Meaning::Pickup ? 0 : highest_lift;
    for (int row = thing.cell.row; row >= std::max(thing.cell.row - lift, 0); --row) {
      Meaning& there = at({thing.cell.col, row});
      if (there == thing.meaning) return;
      if (there == Meaning::Ignored || (is_endpoint && there < Meaning::OneWay)) {
        there = thing.meaning;
        return;
      }
    }
    ++crowded_out_[thing.meaning];
  }

  [[nodiscard]] std::string text() const {
    std::string text;
    for (std::size_t index = 0; index < cells_.size(); ++index) {
      text += characters[static_cast<std::size_t>(cells_[index])];
      if ((index + 1) % width_ == 0) text += '\n';
    }
    return text;
  }

  void add_notes(std::vector<std::string>& notes) const {
    if (buried_hazards_ > 0) {
      notes.push_back(fmt::format("what is both solid and deadly is only solid ({})",
                                  counted(buried_hazards_, "tile")));
    }
    for (const auto& [meaning, count] : crowded_out_) {
      notes.push_back(fmt::format("one tile holds one thing, so an overlapped {} is left out ({})",
                                  name_of(meaning), counted(count, "tile")));
    }
  }

 private:
  Meaning& at(Cell cell) { return cells_[cell.row * width_ + cell.col]; }

  int width_;
  std::vector<Meaning> cells_;
  int buried_hazards_ = 0;
  std::map<Meaning, int> crowded_out_;
};

}  // namespace

LevelFile flatten(const MapLevel& map_level, std::span<const Meaning> meanings) {
  Canvas canvas(map_level);
  std::vector<Thing> things;
  LevelHeader header;
  header.caveats = map_level.cover(meanings, [&](int part, Cell cell) {
    if (is_terrain(meanings[part])) {
      canvas.lay(meanings[part], cell);
    } else {
      things.push_back({meanings[part], cell});
    }
  });
  for (const Thing thing : things) canvas.put(thing);
  canvas.add_notes(header.caveats);
  return read_stored_level(canvas.text(), find_dialect("leeway"), header);
}

}  // namespace leeway
