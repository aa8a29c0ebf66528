#pragma once

#include "cli/output/fields.hpp"

namespace leeway {

/// A row of `leeway rate` as text for people, without its last line's end.
std::string rating_text(const LevelRating& rated, const ThresholdFields& judged);

}  // namespace leeway
