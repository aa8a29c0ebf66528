#include "cli/area_sketch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "io/text/level_json.hpp"

namespace leeway {
namespace {

constexpr int most_columns = 72;
constexpr int most_rows = 20;

Cell cell_in(const Json& place) {
  return {.col = integer_field(place, "col"), .row = integer_field(place, "row")};
}

char figure_of(Tile tile) {
  if (is_solid(tile)) return '#';
  if (tile == Tile::Spikes) return '^';
  if (tile == Tile::Ladder) return 'H';
  return tile == Tile::OneWay ? '=' : ' ';
}

}  // namespace

std::string sketch_area(const Json& result, const Json& level) {
  const Json& reached = field(result, "reached");
  if (reached.is_null()) return "";
  const LevelFile file = read_level_json(level);
  const Json& jump = field(result, "blocking_jump");
  const Cell focus = cell_in(jump.is_null() ? result.at("start") : jump.at("from"));
  const int columns = std::min(most_columns, file.level->width());
  const int rows = std::min(most_rows, file.level->height());
  const Cell corner{std::clamp(focus.col - columns / 2, 0, file.level->width() - columns),
                    std::clamp(focus.row - rows / 2, 0, file.level->height() - rows)};

  std::vector<std::string> lines(rows, std::string(columns, ' '));
  const auto draw = [&](Cell cell, char figure) {
    const int col = cell.col - corner.col;
    const int row = cell.row - corner.row;
    if (col >= 0 && col < columns && row >= 0 && row < rows && figure != ' ')
      lines[row][col] = figure;
  };
  for (const Json& run : reached.at("runs")) {
    for (int col = run[1]; col <= run[2].get<int>(); ++col) draw({col, run[0].get<int>()}, '.');
  }
  for (int row = corner.row; row < corner.row + rows; ++row) {
    for (int col = corner.col; col < corner.col + columns; ++col)
      draw({col, row}, figure_of(file.level->at({col, row})));
  }
  if (!jump.is_null()) {
    draw(cell_in(jump.at("from")), 'A');
    draw(cell_in(jump.at("to")), 'B');
  }

  std::string text =
      fmt::format("From column {}, row {}. Dots are the area reached{}.\n", corner.col, corner.row,
                  jump.is_null() ? "" : ", and the jump is from A to B");
  for (const std::string& line : lines) text += fmt::format("  |{}|\n", line);
  return text;
}

}  // namespace leeway
