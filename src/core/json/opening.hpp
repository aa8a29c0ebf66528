#pragma once

#include <string_view>

namespace leeway {

/// Whether a decoded text begins as a JSON object does.
inline bool opens_json_object(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t\n");
  return first != std::string_view::npos && text[first] == '{';
}

}  // namespace leeway
