#pragma once

// Guesses a text's dialect from all of its rows.

#include <string_view>

#include "io/text/dialect.hpp"

namespace leeway {

struct Detection {
  DialectPtr dialect;
  /// One that fits as well and would give a different level. Null if there is none.
  DialectPtr rival;
  /// What the two disagree on.
  char32_t disputed = 0;
};

/// Throws NotALevel for the map of a game that is no platformer.
Detection detect_dialect(std::string_view text);

}  // namespace leeway
