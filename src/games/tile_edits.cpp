#include "games/tile_edits.hpp"

#include <algorithm>
#include <utility>

namespace leeway {
namespace {

constexpr unsigned bits_of_tile = 8;
static_assert(max_level_tiles < 1U << (32 - bits_of_tile));

unsigned index_in(char32_t word) {
  return word >> bits_of_tile;
}

Tile tile_in(char32_t word) {
  return static_cast<Tile>(word % (1U << bits_of_tile));
}

}  // namespace

Tile TileEdits::at(EditsId id, Cell cell) const {
  if (id == EditsId::None || !level_->contains(cell)) return level_->at(cell);
  const std::u32string& set = sets_.values()[std::to_underlying(id)];
  const unsigned index = cell.row * level_->width() + cell.col;
  const auto word = std::ranges::lower_bound(set, index, {}, index_in);
  return word != set.end() && index_in(*word) == index ? tile_in(*word) : level_->at(cell);
}

EditsId TileEdits::with(EditsId id, TileChange change) const {
  std::u32string set = sets_.values()[std::to_underlying(id)];
  const unsigned index = change.cell.row * level_->width() + change.cell.col;
  std::erase_if(set, [&](char32_t word) { return index_in(word) == index; });
  if (change.tile != level_->at(change.cell)) {
    const char32_t word = index << bits_of_tile | std::to_underlying(change.tile);
    set.insert(std::ranges::lower_bound(set, word), word);
  }
  const auto place = sets_.insert(std::move(set)).first;
  return static_cast<EditsId>(place - sets_.begin());
}

std::vector<TileChange> TileEdits::changes(EditsId id) const {
  std::vector<TileChange> changes;
  for (const char32_t word : sets_.values()[std::to_underlying(id)]) {
    const auto index = static_cast<int>(index_in(word));
    changes.push_back({{index % level_->width(), index / level_->width()}, tile_in(word)});
  }
  return changes;
}

}  // namespace leeway
