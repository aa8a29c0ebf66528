#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <vector>

#include "base/geometry.hpp"
#include "view/look.hpp"

namespace leeway {

/// The part of a recorded search that gets drawn, one element a node.
/// src/planning/recording.hpp explains the fields.
struct ShownSearch {
  static constexpr std::uint32_t no_node = std::numeric_limits<std::uint32_t>::max();

  std::vector<float> x;
  std::vector<float> y;
  std::vector<float> mid_x;
  std::vector<float> mid_y;
  std::vector<std::uint32_t> parent;
  std::vector<std::uint32_t> number;
  std::vector<std::uint32_t> replaced_by;
  std::vector<std::uint32_t> taken_at;
  std::vector<std::uint32_t> frames;
  std::vector<std::uint32_t> held;
  /// The level's.
  float wrap_width = 0;

  [[nodiscard]] Point position(std::uint32_t node) const { return {x[node], y[node]}; }
  [[nodiscard]] bool is_dropped(std::uint32_t node) const { return number[node] == 0; }
};

using SearchSlots = std::array<ShownSearch, route_slots>;

}  // namespace leeway
