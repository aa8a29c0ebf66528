#pragma once

// Quantities as profile files write them: "2.5 px/frame", "152/4096 px/frame²", "9 tiles/s".

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/profile/mechanics/mechanic_key.hpp"

namespace leeway {

/// What turns tiles into pixels and seconds into frames.
struct Scale {
  double tile_px = 0;
  double frames_per_second = 0;
};

/// The value in pixels and frames, which are also the units of a bare number. A time in seconds is
/// rounded to whole frames. Empty unless the text is a number or a fraction with a fitting unit.
std::optional<double> read_quantity(std::string_view text, Dimension dimension, Scale scale);

/// The text that `read_quantity` reads back as the same value.
std::string write_quantity(double value, Dimension dimension);

/// The one that is written comes first. Plain numbers have none.
std::vector<std::string_view> units_of(Dimension dimension);

}  // namespace leeway
