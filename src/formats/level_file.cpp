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
  file.unknown_tiles = file.warnings;
  if (const auto marks = std::ranges::count(file.text, file.dialect->path_mark)) {
    file.warnings.push_back(
        std::format("the path mark \"{}\" is read as air ({}), but may hide other tiles",
                    file.dialect->path_mark, counted(marks, "tile")));
  }
  for (const char mark :
       {file.dialect->start_mark, file.dialect->goal_mark, file.dialect->finish_mark}) {
    if (const auto marks = std::ranges::count(file.text, mark); marks > 1) {
      file.warnings.push_back(std::format("the mark \"{}\" stands in {}; the first counts", mark,
                                          counted(marks, "tile")));
    }
  }
}

void note_mark(LevelFile& file, char character, Cell cell) {
  if (character == file.dialect->start_mark && !file.start) file.start = cell;
  if (character == file.dialect->goal_mark && !file.goal) file.goal = {cell.col, cell.row};
  if (character == file.dialect->finish_mark && !file.goal) file.goal = {.col = cell.col};
}

/// `entries` holds whole rows, with null for an unknown character.
std::vector<Spawn> find_spawns(std::span<const LegendEntry* const> entries, int width) {
  std::vector<Spawn> spawns;
  for (int index = 0; index < std::ssize(entries); ++index) {
    const LegendEntry* const entry = entries[index];
    if (entry == nullptr || !entry->enemy) continue;
    if (entry->is_column && index >= width && entries[index - width] == entry) continue;
    Spawn spawn{.kind = *entry->enemy,
                .cell = {index % width, index / width},
                .has_wings = entry->has_wings};
    // A pipe is two tiles wide if it can be.
    if (spawn.kind == EntityKind::Plant && spawn.cell.col + 1 < width &&
        entries[index + 1] == entry) {
      const bool is_top = index < width || entries[index + 1 - width] != entry;
      spawn.width = is_top ? 2 : 1;
    }
    index += spawn.width - 1;
    spawns.push_back(spawn);
  }
  return spawns;
}

Reading read_grid(const Grid& grid, const Dialect& dialect, const LevelHeader& header) {
  const int width = std::ranges::max(grid.rows, {}, &GridRow::width).width;
  const int height = static_cast<int>(grid.rows.size());
  check_level_size(width, height);

  Reading reading{.file = {.dialect = &dialect, .header = header}};
  std::vector<Tile> tiles;
  std::vector<const LegendEntry*> entries;
  for (int row = 0; row < height; ++row) {
    std::string_view rest = grid.rows[row].text;
    for (int col = 0; col < width; ++col) {
      char32_t character = rest.empty() ? dialect.air : take_character(rest);
      if (character == ' ' && grid.has_spaces_for_air) character = dialect.air;
      const LegendEntry* const entry = dialect.entry_for(character);
      if (entry == nullptr) {
        reading.strangers.add(character, {col, row});
      } else {
        note_mark(reading.file, static_cast<char>(character), {col, row});
      }
      entries.push_back(entry);
      tiles.push_back(entry == nullptr ? Tile::Air : entry->tile);
      append_character(reading.file.text, character);
    }
    reading.file.text += '\n';
  }
  Entities entities{find_spawns(entries, width), header.movers, header.wraps};
  reading.file.level = std::make_shared<const Level>(width, std::move(tiles), std::move(entities));
  check_movers(*reading.file.level);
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

/// Other games' maps use many of the Framework's characters, but are taller and lack its ground.
void refuse_other_game(const LevelFile& file) {
  constexpr int tallest = 20;
  if (file.dialect->name == "mario-ai" && file.level->height() > tallest &&
      !file.text.contains('X') && !file.text.contains('F')) {
    throw InputError(std::string(other_dialect_message));
  }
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
  std::string text = decode_text(bytes);
  if (text.starts_with("{\n") || text.starts_with("{\"")) refuse_non_level(text);
  const Dialect& chosen = dialect ? find_dialect(*dialect) : likeliest_dialect(text);
  const LevelHeader header = chosen.has_header ? take_level_header(text) : LevelHeader{};
  refuse_stray_settings(text);
  const Grid grid = find_grid(text, chosen);
  if (grid.rows.empty() && chosen.has_header) {
    throw InputError("the level has no rows of tiles below its settings");
  }
  if (grid.rows.empty()) refuse_non_level(text);
  Reading reading = read_grid(grid, chosen, header);
  if (!dialect) {
    refuse_other_game(reading.file);
    refuse_other_dialect(reading, grid);
  }
  warn_of_short_rows(reading.file, grid);
  return std::move(reading.file);
}

LevelFile read_stored_level(std::string_view text, const Dialect& dialect,
                            const LevelHeader& header) {
  Grid grid;
  while (!text.empty()) {
    const std::string_view row = take_line(text);
    if (row.empty()) throw InputError("the stored level has an empty row");
    grid.rows.push_back({.text = row, .width = count_characters(row)});
    check_level_size(grid.rows.back().width, std::ssize(grid.rows));
  }
  if (grid.rows.empty()) throw InputError("the stored level is empty");
  return read_grid(grid, dialect, header).file;
}

}  // namespace leeway
