#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace leeway {

struct Mechanics;

enum class Dimension : std::uint8_t { Length, Speed, Acceleration, Frames, Ratio, Count, Flag };

/// One key of a profile file.
struct MechanicKey {
  std::string_view key;
  int Mechanics::* member = nullptr;
  Dimension dimension = Dimension::Count;
  /// In pixels and frames.
  double default_value = 0;
  /// In tiles and frames, so that they hold for any tile size.
  double min = 0;
  double max = 0;
  std::string_view help;

  [[nodiscard]] bool is_in_pixels() const { return dimension <= Dimension::Acceleration; }
};

/// The tile size and the frame rate come first, since the other keys' units depend on them.
std::span<const MechanicKey> all_mechanics();

/// Its place in `all_mechanics`.
std::size_t index_of_key(int Mechanics::* member);

}  // namespace leeway
