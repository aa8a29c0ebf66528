#include "io/replays/play_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/base/decoding.hpp"
#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/level/level.hpp"
#include "io/text/csv_cells.hpp"

namespace leeway {
namespace {

using Cells = std::vector<std::string>;

/// Where the table's columns are. One that it lacks is past the end of any row.
struct Columns {
  std::size_t level = 0;
  std::size_t outcome = 0;
  std::size_t death_col = 0;
  std::size_t group = std::string::npos;
};

Columns columns_of(const Cells& heading, const std::optional<std::string>& group_column) {
  const auto place_of = [&](const std::string& name, bool is_needed) -> std::size_t {
    const auto found = std::ranges::find(heading, to_lower(name), to_lower);
    if (found != heading.end()) return found - heading.begin();
    if (!is_needed) return std::string::npos;
    throw InputError(fmt::format("a table of plays needs a column headed {}; this one has {}",
                                 in_quotes(name), shortened(first_few(heading))));
  };
  Columns columns{place_of("level", true), place_of("outcome", true), place_of("death_col", false)};
  if (group_column) columns.group = place_of(*group_column, true);
  return columns;
}

TabledPlay play_of(const Cells& cells, const Columns& columns, int line) {
  const auto cell_at = [&](std::size_t place) { return place < cells.size() ? cells[place] : ""; };
  TabledPlay play{.line = line, .level = cell_at(columns.level), .group = cell_at(columns.group)};
  if (play.level.empty()) throw InputError("the play has no level");
  play.outcome = outcome_named(cell_at(columns.outcome));
  const std::string col = cell_at(columns.death_col);
  if (col.empty() || play.outcome == Outcome::Goal) return play;
  const std::optional<double> number = parse_number(col);
  if (!number || std::abs(*number) > max_level_side)
    throw InputError("death_col must be a column of the level, not " + in_quotes(col));
  play.death_col = static_cast<int>(std::floor(*number));
  return play;
}

}  // namespace

Outcome outcome_named(std::string_view word) {
  const std::string lower = to_lower(word);
  if (lower == "won" || lower == "goal") return Outcome::Goal;
  if (lower == "died" || lower == "dead") return Outcome::Dead;
  if (lower == "stopped" || lower == "timeout") return Outcome::Playing;
  throw InputError("an outcome must be won, died or stopped, not " + in_quotes(word));
}

std::vector<TabledPlay> read_play_table(std::string_view bytes,
                                        const std::optional<std::string>& group_column) {
  const std::string decoded = decode_text(bytes);
  std::string_view text = decoded;
  char separator = take_stated_separator(text);
  int line = static_cast<int>(std::ranges::count(decoded, '\n') - std::ranges::count(text, '\n'));
  std::optional<Columns> columns;
  std::vector<TabledPlay> plays;
  while (!text.empty()) {
    const std::string row(take_line(text));
    ++line;
    if (row.find_first_not_of(" \t,;") == std::string::npos) continue;
    if (separator == '\0') separator = commonest_separator(row);
    try {
      const Cells cells = csv_cells(row, separator);
      if (columns) plays.push_back(play_of(cells, *columns, line));
      if (!columns) columns = columns_of(cells, group_column);
    } catch (const InputError& error) {
      throw error.at({line});
    }
  }
  if (plays.empty()) throw InputError("the table has no plays");
  return plays;
}

}  // namespace leeway
