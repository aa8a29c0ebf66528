#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

namespace leeway {

/// An indented line for each of the first entries of a list.
inline std::string short_list(const std::vector<std::string>& lines) {
  constexpr std::size_t most_lines = 40;
  std::string text;
  for (std::size_t index = 0; index < std::min(lines.size(), most_lines); ++index) {
    text += fmt::format("  {}\n", lines[index]);
  }
  if (lines.size() <= most_lines) return text;
  return text + fmt::format("  and {} more; --json lists them all\n", lines.size() - most_lines);
}

}  // namespace leeway
