#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "game/platformer.hpp"

namespace leeway {

/// A set of the reference physics's states, each packed into a word. Every column has a table of
/// its own, so that a search, which works in a few columns at a time, finds them in the cache.
class StateSet {
 public:
  explicit StateSet(const Level& level) : columns_(level.width()) {}

  /// Returns whether the state was new. It must be inside the level's sides.
  bool insert(const Platformer::State& state) {
    Table& table = columns_[tile_of(state.x)];
    if (2 * table.count >= table.words.size()) table.grow();
    const bool is_new = table.place(word_of(state));
    table.count += is_new ? 1 : 0;
    return is_new;
  }

 private:
  /// Linear probing, where 0 is a free slot.
  struct Table {
    std::vector<std::uint64_t> words;
    std::size_t count = 0;

    bool place(std::uint64_t word) {
      const std::size_t mask = words.size() - 1;
      std::size_t slot = (word * 0x9e3779b97f4a7c15 >> 40U) & mask;
      while (words[slot] != 0 && words[slot] != word) slot = (slot + 1) & mask;
      return std::exchange(words[slot], word) == 0;
    }

    [[gnu::noinline]] void grow() {
      const std::size_t size = std::max<std::size_t>(2 * words.size(), 128);
      for (const std::uint64_t word : std::exchange(words, std::vector<std::uint64_t>(size))) {
        if (word != 0) place(word);
      }
    }
  };

  /// Every length is a whole number of quarter pixels, of which a tile has 256.
  static std::uint64_t word_of(const Platformer::State& state) {
    const auto low_byte = [](Fixed length) { return static_cast<std::uint8_t>(length >> 8); };
    std::uint64_t word = static_cast<std::uint32_t>(state.y) >> 8U;
    word = (word << 8U) | low_byte(state.x);
    word = (word << 8U) | low_byte(state.vy);
    word = (word << 8U) | state.held.bits();
    return (word << 2U) | (state.on_ground ? 3U : 1U);
  }

  std::vector<Table> columns_;
};

}  // namespace leeway
