#include "io/text/csv_cells.hpp"

#include <algorithm>
#include <boost/tokenizer.hpp>

#include "core/base/text.hpp"
#include "core/level/level.hpp"

namespace leeway {

char take_stated_separator(std::string_view& text) {
  std::string_view rest = text.substr(std::min(text.find_first_not_of(" \n"), text.size()));
  std::string_view first = take_line(rest);
  if (first.starts_with('"')) first.remove_prefix(1);
  if (to_lower(first.substr(0, 4)) != "sep=" || first.size() == 4) return '\0';
  text = rest;
  return first[4];
}

char commonest_separator(std::string_view text) {
  const auto uses = [&](char separator) { return std::ranges::count(text, separator); };
  return std::ranges::max({',', ';', '\t'}, {}, uses);
}

std::vector<std::string> csv_cells(const std::string& line, char separator) {
  using Separator = boost::escaped_list_separator<char>;
  std::vector<std::string> cells;
  for (const std::string& token :
       boost::tokenizer(line, Separator("", std::string(1, separator), "\""))) {
    if (separator != ' ' || !trim(token).empty()) cells.emplace_back(trim(token));
    check_level_size(std::ssize(cells) - 2, 1);
  }
  return cells;
}

}  // namespace leeway
