#include "formats/look_alikes.hpp"

#include <string>

#include "base/error.hpp"
#include "base/text.hpp"

namespace leeway {
namespace {

/// Several unbroken lines of one length in a row.
bool has_character_grid(std::string_view text) {
  constexpr int enough_rows = 4;
  std::size_t width = 0;
  int rows = 0;
  while (!text.empty() && rows < enough_rows) {
    const std::string_view line = trim(take_line(text));
    const bool is_unbroken = line.size() >= 4 && !line.contains(' ');
    rows = is_unbroken && line.size() == width ? rows + 1 : 1;
    width = is_unbroken ? line.size() : 0;
  }
  return rows >= enough_rows;
}

}  // namespace

void refuse_non_level(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t\n");
  if (first == std::string_view::npos) throw InputError("the file is empty");
  if (text[first] == '{' && text.contains("\"tiles\"")) {
    throw NotALevel("this looks like a tile legend, not a level");
  }
  if (text[first] == '{' || text[first] == '[')
    throw NotALevel("this looks like JSON, not a level");
  if (text[first] == '<') throw NotALevel("this looks like a web page or XML, not a level");
  if (text.contains("START-")) throw NotALevel("this looks like a replay, not a level");
  if (has_character_grid(text)) throw InputError(std::string(other_dialect_message));
  throw NotALevel(
      "this looks like ordinary text, not a level: it has no rows of tiles such as --X--");
}

}  // namespace leeway
