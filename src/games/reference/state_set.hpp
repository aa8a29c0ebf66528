#pragma once

#include <ankerl/unordered_dense.h>

#include <cstdint>
#include <utility>

#include "games/reference/reference_game.hpp"

namespace leeway {

/// A set of the reference physics's states. A search makes the same jumps at step after step of a
/// run, so states that differ only by whole strides share an entry, with a bit for each. That keeps
/// the set small enough for the cache.
class StateSet {
 public:
  /// A stride is the length that one step runs.
  explicit StateSet(Fixed stride) : stride_(stride) {}

  /// Returns whether the state was new. It must be a living one.
  bool insert(ReferenceGame::State state) {
    const std::uint32_t strides = static_cast<std::uint32_t>(state.x) / stride_ % 64;
    state.x -= static_cast<Fixed>(strides * stride_);
    const std::uint64_t bit = std::uint64_t{1} << strides;
    std::uint64_t& bits = strides_by_key_[key_of(state)];
    return (std::exchange(bits, bits | bit) & bit) == 0;
  }

 private:
  /// Every length is a whole number of quarter pixels, and a speed is within 80 of them.
  static std::uint64_t key_of(const ReferenceGame::State& state) {
    const auto quarters = [](Fixed length) { return static_cast<std::uint32_t>(length) >> 8U; };
    std::uint64_t key = quarters(state.y);
    key = (key << 24U) | quarters(state.x);
    key = (key << 8U) | static_cast<std::uint8_t>(quarters(state.vy));
    key = (key << 3U) | state.held.bits();
    return (key << 1U) | (state.on_ground ? 1U : 0U);
  }

  std::uint32_t stride_;
  ankerl::unordered_dense::map<std::uint64_t, std::uint64_t> strides_by_key_;
};

}  // namespace leeway
