#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "games/reference/reference_game.hpp"

namespace leeway {

/// A set of the reference physics's states, each packed into four bytes. Every 16 rows of a column
/// have a table of their own, which spares the words most of the position, and lets a search that
/// works in a few columns at a time find them in the cache.
class StateSet {
 public:
  explicit StateSet(const Level& level)
      : width_(level.width()),
        tables_(static_cast<std::size_t>(width_) * (band_of(edge_of(level.height() + 1)) + 1)) {}

  /// Returns whether the state was new. It must be a living one.
  bool insert(const ReferenceGame::State& state) {
    Table& table = tables_[band_of(state.y) * width_ + tile_of(state.x)];
    if (2 * table.count >= table.words.size()) table.grow();
    const bool is_new = table.place(word_of(state));
    table.count += is_new ? 1 : 0;
    return is_new;
  }

 private:
  /// Linear probing, where 0 is a free slot.
  struct Table {
    std::vector<std::uint32_t> words;
    std::size_t count = 0;

    bool place(std::uint32_t word) {
      const std::size_t mask = words.size() - 1;
      std::size_t slot = (word * 0x9e3779b97f4a7c15 >> 40U) & mask;
      while (words[slot] != 0 && words[slot] != word) slot = (slot + 1) & mask;
      return std::exchange(words[slot], word) == 0;
    }

    [[gnu::noinline]] void grow() {
      const std::size_t size = std::max<std::size_t>(2 * words.size(), 128);
      for (const std::uint32_t word : std::exchange(words, std::vector<std::uint32_t>(size))) {
        if (word != 0) place(word);
      }
    }
  };

  /// The first band is the sky, of which a jump reaches a few rows.
  static int band_of(Fixed y) { return (y >> 20) + 1; }

  /// Every length is a whole number of quarter pixels, of which a tile has 256. A speed is within
  /// 80 of them, so the word is never 0.
  static std::uint32_t word_of(const ReferenceGame::State& state) {
    const auto low_byte = [](Fixed length) { return static_cast<std::uint8_t>(length >> 8); };
    std::uint32_t word = static_cast<std::uint32_t>(state.y) >> 8U;
    word = (word << 8U) | low_byte(state.x);
    word = (word << 8U) | (low_byte(state.vy) ^ 0x80U);
    word = (word << 3U) | state.held.bits();
    return (word << 1U) | (state.on_ground ? 1U : 0U);
  }

  int width_;
  std::vector<Table> tables_;
};

}  // namespace leeway
