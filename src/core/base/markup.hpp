#pragma once

#include <string>
#include <string_view>

#include "core/base/text.hpp"

namespace leeway {

/// Text that stays text in HTML and SVG, also within an attribute's double quotes.
inline std::string escaped(std::string_view text) {
  std::string safe;
  for (const char character : printable(text)) {
    if (character == '&') {
      safe += "&amp;";
    } else if (character == '<') {
      safe += "&lt;";
    } else if (character == '>') {
      safe += "&gt;";
    } else if (character == '"') {
      safe += "&quot;";
    } else {
      safe += character;
    }
  }
  return safe;
}

}  // namespace leeway
