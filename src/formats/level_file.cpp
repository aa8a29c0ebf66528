#include "formats/level_file.hpp"

#include <algorithm>
#include <format>
#include <utility>

#include "base/decoding.hpp"
#include "base/text.hpp"
#include "formats/grid_finder.hpp"
#include "formats/look_alikes.hpp"

namespace leeway {
namespace {

/// The characters of a grid that its dialect does not know, in the order of their first use.
class Strangers {
 public:
  void add(char32_t character, Cell cell) {
    ++total_;
    const auto kind = std::ranges::find(kinds_, character, &Kind::character);
    if (kind != kinds_.end()) {
      ++kind->count;
    } else if (kinds_.size() < max_kinds) {
      kinds_.push_back({.character = character, .first = cell});
    }
  }

  [[nodiscard]] int total() const { return total_; }
  [[nodiscard]] Cell first() const { return kinds_.front().first; }

  [[nodiscard]] std::string names() const {
    std::string list;
    for (const Kind& kind : kinds_) list += (list.empty() ? "" : " ") + kind.name();
    return list;
  }

  [[nodiscard]] std::vector<std::string> notes() const {
    std::vector<std::string> notes;
    notes.reserve(kinds_.size());
    for (const Kind& kind : kinds_) {
      notes.push_back(std::format("unknown character {} is read as air ({}, first at {},{})",
                                  kind.name(), counted(kind.count, "tile"), kind.first.col,
                                  kind.first.row));
    }
    return notes;
  }

 private:
  struct Kind {
    char32_t character = 0;
    Cell first;
    int count = 1;

    [[nodiscard]] std::string name() const {
      std::string text;
      append_character(text, character);
      return in_quotes(text);
    }
  };

  static constexpr std::size_t max_kinds = 12;
  std::vector<Kind> kinds_;
  int total_ = 0;
};

struct Reading {
  LevelFile file;
  Strangers strangers;
};

void add_notes(LevelFile& file, const Strangers& strangers) {
  file.warnings = strangers.notes();
  file.unmodelled = file.warnings;
  if (const auto marks = std::ranges::count(file.text, file.dialect->path_mark)) {
    file.warnings.push_back(
        std::format("the path mark \"{}\" is read as air ({}), but may hide other tiles",
                    file.dialect->path_mark, counted(marks, "tile")));
  }
  for (const char mark : {file.dialect->start_mark, file.dialect->goal_mark}) {
    if (const auto marks = std::ranges::count(file.text, mark); marks > 1) {
      file.warnings.push_back(std::format("the mark \"{}\" stands in {}; the first counts", mark,
                                          counted(marks, "tile")));
    }
  }
  if (const auto enemies = std::ranges::count(file.level->tiles(), Tile::Enemy)) {
    file.unmodelled.push_back(std::format("{} {} left out, because the physics has none",
                                          with_commas(enemies),
                                          enemies == 1 ? "enemy is" : "enemies are"));
  }
}

void note_mark(LevelFile& file, char character, Cell cell) {
  if (character == file.dialect->start_mark && !file.start) file.start = cell;
  if (character == file.dialect->goal_mark && !file.goal) file.goal = cell;
}

Reading read_grid(const Grid& grid, const Dialect& dialect) {
  const int width = std::ranges::max(grid.rows, {}, &GridRow::width).width;
  const int height = static_cast<int>(grid.rows.size());
  check_level_size(width, height);

  Reading reading{.file = {.dialect = &dialect}};
  std::vector<Tile> tiles;
  for (int row = 0; row < height; ++row) {
    std::string_view rest = grid.rows[row].text;
    for (int col = 0; col < width; ++col) {
      char32_t character = rest.empty() ? dialect.air : take_character(rest);
      if (character == ' ' && grid.has_spaces_for_air) character = dialect.air;
      const std::optional<Tile> tile = dialect.tile_for(character);
      if (!tile) reading.strangers.add(character, {col, row});
      if (tile) note_mark(reading.file, static_cast<char>(character), {col, row});
      tiles.push_back(tile.value_or(Tile::Air));
      append_character(reading.file.text, character);
    }
    reading.file.text += '\n';
  }
  reading.file.level = std::make_shared<const Level>(width, std::move(tiles));
  add_notes(reading.file, reading.strangers);
  return reading;
}

/// A few stray characters are noise. More mean another dialect, whose walls would be read as air.
void refuse_other_dialect(const Reading& reading, const Grid& grid) {
  const Strangers& strangers = reading.strangers;
  const auto tolerated = std::max<std::int64_t>(3, std::ssize(reading.file.level->tiles()) / 500);
  if (strangers.total() <= tolerated) return;
  TextPlace place = grid.rows[strangers.first().row].place;
  place.column += strangers.first().col;
  throw InputError(std::format("this looks like a tile map in another dialect: {} use characters "
                               "that {} does not have ({})",
                               counted(strangers.total(), "tile"), reading.file.dialect->label,
                               strangers.names()),
                   place);
}

void warn_of_short_rows(LevelFile& file, const Grid& grid) {
  const int width = file.level->width();
  const auto is_short = [&](const GridRow& row) { return row.width < width; };
  const auto short_rows = std::ranges::count_if(grid.rows, is_short);
  if (short_rows == 0 || grid.has_spaces_for_air) return;
  file.warnings.push_back(
      std::format("rows shorter than the longest ({}) are filled with air ({}, first row {})",
                  counted(width, "tile"), counted(short_rows, "row"),
                  std::ranges::find_if(grid.rows, is_short) - grid.rows.begin()));
}

}  // namespace

LevelFile read_level(std::string_view bytes, const std::optional<std::string>& dialect) {
  const std::string text = decode_text(bytes);
  const Dialect& chosen = dialect ? find_dialect(*dialect) : likeliest_dialect(text);
  const Grid grid = find_grid(text, chosen);
  if (grid.rows.empty()) throw InputError(describe_non_level(text));
  Reading reading = read_grid(grid, chosen);
  if (!dialect) refuse_other_dialect(reading, grid);
  warn_of_short_rows(reading.file, grid);
  return std::move(reading.file);
}

LevelFile read_stored_level(std::string_view text, const Dialect& dialect) {
  Grid grid;
  while (!text.empty()) {
    const std::string_view row = take_line(text);
    if (row.empty()) throw InputError("the stored level has an empty row");
    grid.rows.push_back({.text = row, .width = count_characters(row)});
    check_level_size(grid.rows.back().width, std::ssize(grid.rows));
  }
  if (grid.rows.empty()) throw InputError("the stored level is empty");
  return read_grid(grid, dialect).file;
}

}  // namespace leeway
