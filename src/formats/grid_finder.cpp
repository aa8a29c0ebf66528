#include "formats/grid_finder.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <utility>

#include "base/text.hpp"
#include "level/level.hpp"

namespace leeway {
namespace {

/// A line that is not blank, without its trailing spaces.
struct Line {
  std::string_view text;
  int number = 0;
  int indent = 0;
  /// The counts leave out the indent.
  int width = 0;
  int air = 0;
  int known = 0;
  int spaces = 0;

  [[nodiscard]] int unknown() const { return width - known - spaces; }
};

/// Row-like lines with only blank lines between them.
using Block = std::vector<Line>;

Line measure_line(std::string_view text, int number, const Dialect& dialect) {
  std::string_view rest = trim_start(text);
  Line line{.text = text, .number = number, .indent = static_cast<int>(text.size() - rest.size())};
  // A line that is too wide for any level needs no exact counts.
  while (!rest.empty() && line.width <= max_level_tiles) {
    const char32_t character = take_character(rest);
    ++line.width;
    if (character == static_cast<char32_t>(dialect.air)) ++line.air;
    if (character == ' ') ++line.spaces;
    if (dialect.entry_for(character) != nullptr) ++line.known;
  }
  return line;
}

/// A line of strange characters still counts if it lines up with the row above: dropping it as
/// prose would quietly change the level.
bool is_row_like(const Line& line, const Block& block) {
  const bool lines_up = !block.empty() && line.spaces == 0 && line.width == block.back().width &&
                        line.number == block.back().number + 1;
  return line.known >= line.unknown() || lines_up;
}

int commonest_width(const Block& block) {
  std::map<int, int> rows_by_width;
  for (const Line& line : block) ++rows_by_width[line.width];
  const auto by_count_then_width = [](const auto& entry) {
    return std::pair(entry.second, entry.first);
  };
  return std::ranges::max_element(rows_by_width, {}, by_count_then_width)->first;
}

bool uses_air_character(const Block& block) {
  const auto rows_with_air = std::ranges::count_if(
      block, [](const Line& line) { return line.air > 0 && line.spaces <= line.air; });
  return rows_with_air * 4 > std::ssize(block);
}

/// Drops lines such as "--- World 1 ---", "BOSS" or a title's underline from both ends.
void drop_decoration(Block& block) {
  if (block.empty()) return;
  const int width = commonest_width(block);
  const bool is_rectangular = uses_air_character(block);
  const auto is_title = [&](const Line& line) {
    return line.width != width && (line.unknown() > 0 || (is_rectangular && line.spaces > 0));
  };
  // A title such as "1-1" can be spelled wholly in tiles.
  const auto is_heading = [&](const Line& line) {
    return is_title(line) ||
           (is_rectangular && 2 * line.width < width && 2 * line.air < line.width);
  };
  block.erase(block.begin(), std::ranges::find_if_not(block, is_heading));
  while (!block.empty() && is_title(block.back())) block.pop_back();

  // A rule of dashes looks like a short row of sky, but stands out among rows of one width.
  const auto is_rule = [&](const Line& line) {
    return line.air == line.width && line.width != width;
  };
  const auto is_even = [&](const Line& line) { return line.width == width || is_rule(line); };
  if (!std::ranges::all_of(block, is_even)) return;
  if (!block.empty() && is_rule(block.back())) block.pop_back();
  const bool follows_title = !block.empty() && block.front().number > 1;
  if (follows_title && is_rule(block.front())) block.erase(block.begin());
}

[[noreturn]] void refuse_second_level(const Line& first_row) {
  throw InputError(
      "a second grid of tiles starts here, but a file must hold one level, with no "
      "other text between its rows",
      {.line = first_row.number});
}

/// A stray blank line is harmless, but one between two whole grids must not join them.
void refuse_stacked_levels(const Block& block) {
  std::vector<std::span<const Line>> pieces;
  auto begin = block.begin();
  for (auto line = block.begin(); line != block.end(); ++line) {
    const auto next = std::next(line);
    if (next != block.end() && next->number == line->number + 1) continue;
    pieces.emplace_back(begin, next);
    begin = next;
  }
  for (std::size_t index = 1; index < pieces.size(); ++index) {
    const Line& above = pieces[index - 1].back();
    const Line& below = pieces[index].front();
    const bool is_floor_over_sky = above.air * 2 < above.width && below.air == below.width;
    const auto fewest_rows = std::min(std::ssize(pieces[index - 1]), std::ssize(pieces[index]));
    if (fewest_rows >= (is_floor_over_sky ? 4 : 10)) refuse_second_level(below);
  }
}

/// The one block of at least two rows, or an empty one.
Block find_block(std::string_view text, const Dialect& dialect) {
  Block found;
  Block current;
  const auto end_block = [&] {
    drop_decoration(current);
    if (current.size() >= 2 && commonest_width(current) >= 2) {
      if (!found.empty()) refuse_second_level(current.front());
      found = current;
    }
    current.clear();
  };
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view content = trim_end(take_line(text));
    if (content.empty()) continue;
    const Line line = measure_line(content, number, dialect);
    if (is_row_like(line, current)) {
      current.push_back(line);
      // Some slack for decoration; the exact limit is checked on the rows that remain.
      if (std::ssize(current) > max_level_side + 10) check_level_size(1, std::ssize(current));
    } else {
      end_block();
    }
  }
  end_block();
  return found;
}

/// Indentation is layout, unless it is what makes the rows end together.
std::vector<GridRow> rows_without_indent(const Block& block) {
  const auto ends_with_first = [&](const Line& line) {
    return line.indent + line.width == block.front().indent + block.front().width;
  };
  const bool end_together = std::ranges::all_of(block, ends_with_first);
  const int shared_indent = std::ranges::min(block, {}, &Line::indent).indent;
  std::vector<GridRow> rows;
  for (const Line& line : block) {
    const int cut = end_together ? shared_indent : line.indent;
    rows.push_back({line.text.substr(cut), {line.number, cut + 1}, line.indent + line.width - cut});
  }
  return rows;
}

/// Blank lines within the level are rows of sky, and so are those above it that are full of spaces.
std::vector<GridRow> rows_with_spaces_for_air(const Block& block, std::string_view text) {
  const auto end_of = [](const Line& line) { return line.indent + line.width; };
  const std::size_t width = end_of(std::ranges::max(block, {}, end_of));
  std::vector<GridRow> rows;
  for (int number = 1; number <= block.back().number; ++number) {
    const std::string_view line = take_line(text);
    const std::string_view content = trim_end(line);
    if (number >= block.front().number || (content.empty() && line.size() >= width)) {
      rows.push_back({content, {number, 1}, count_characters(content)});
      check_level_size(1, std::ssize(rows));
    } else {
      rows.clear();
    }
  }
  return rows;
}

}  // namespace

Grid find_grid(std::string_view text, const Dialect& dialect) {
  const Block block = find_block(text, dialect);
  if (block.empty()) return {};
  const auto has_space = [](const Line& line) { return line.indent + line.spaces > 0; };
  const bool has_blank_above = block.front().number > 1 && text.starts_with(' ');
  if (!uses_air_character(block) && (std::ranges::any_of(block, has_space) || has_blank_above)) {
    return {.rows = rows_with_spaces_for_air(block, text), .has_spaces_for_air = true};
  }
  refuse_stacked_levels(block);
  return {.rows = rows_without_indent(block)};
}

}  // namespace leeway
