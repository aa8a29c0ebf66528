#include "formats/json_levels.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <format>
#include <map>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/legend_file.hpp"
#include "level/level.hpp"

namespace leeway {
namespace {

/// As many one-digit numbers as half the largest file can hold.
constexpr int max_values = 8'000'000;

constexpr std::array<std::string_view, 12> level_keys{"scene", "tile_ids", "level",   "levels",
                                                      "map",   "maps",     "grid",    "tiles",
                                                      "rows",  "data",     "content", "text"};

/// A level somewhere in the JSON, with what its surroundings say of it.
struct Found {
  const Json* rows = nullptr;
  const Json* tile_map = nullptr;
  bool is_scene = false;
};

bool is_list_of(const Json& value, auto test) {
  return value.is_array() && !value.empty() && std::ranges::all_of(value, test);
}

/// A row with a bad cell is still a row, so that its level gets an error and is not passed over.
bool is_cell_row(const Json& row) {
  const auto is_cell = [](const Json& cell) {
    return cell.is_number() ||
           (cell.is_string() && count_characters(cell.get_ref<const std::string&>()) == 1);
  };
  return is_list_of(row, &Json::is_primitive) &&
         2 * std::ranges::count_if(row, is_cell) > std::ssize(row);
}

bool is_whole_text(const Json& value) {
  return value.is_string() && std::ranges::count(value.get_ref<const std::string&>(), '\n') >= 2;
}

bool is_text_row(const Json& row) {
  return row.is_string() && !is_whole_text(row);
}

std::vector<Found> find_levels(const Json& root) {
  std::vector<Found> found;
  std::vector<Found> waiting{{.rows = &root}};
  while (!waiting.empty()) {
    Found place = waiting.back();
    waiting.pop_back();
    const Json& value = *place.rows;
    const auto look_in = [&](const Json& inner) {
      if (!inner.is_number()) waiting.push_back({&inner, place.tile_map, place.is_scene});
    };
    if (is_list_of(value, is_cell_row) || is_list_of(value, is_text_row) || is_whole_text(value)) {
      found.push_back(place);
    } else if (value.is_array()) {
      std::for_each(value.rbegin(), value.rend(), look_in);
    } else if (value.is_object()) {
      if (value.contains("tile_map")) place.tile_map = &value["tile_map"];
      place.is_scene = value.contains("scene");
      const auto holds_rows = [&](std::string_view key) {
        return field(value, key).is_structured() || is_whole_text(field(value, key));
      };
      for (const std::string_view key : level_keys) {
        if (!holds_rows(key)) continue;
        look_in(field(value, key));
        break;
      }
    }
  }
  return found;
}

bool has_numbers(const Found& found) {
  const Json& rows = *found.rows;
  return rows.is_array() && rows.front().is_array() &&
         std::ranges::any_of(rows.front(), &Json::is_number);
}

bool has_fractions(const Found& found) {
  return has_numbers(found) && std::ranges::any_of(found.rows->front(), [](const Json& cell) {
           return cell.is_number() && cell.get<double>() != std::floor(cell.get<double>());
         });
}

/// -1 unless the cell is a small whole number.
int id_of(const Json& cell) {
  const double number = cell.is_number() ? cell.get<double>() : -1;
  return number >= 0 && number < 10'000 && number == std::floor(number) ? static_cast<int>(number)
                                                                        : -1;
}

using Characters = std::map<int, std::string>;

Characters characters_of(const Dialect& dialect) {
  Characters characters;
  for (int id = 0; id < std::ssize(dialect.ids); ++id) characters[id] = dialect.ids[id];
  return characters;
}

/// The map may run either way: {"3": "-"} or {"-": 3}.
Characters characters_of(const Json& tile_map) {
  Characters characters;
  for (const auto& entry : tile_map.items()) {
    const bool is_inverse = entry.value().is_number();
    if (!is_inverse && !entry.value().is_string()) continue;
    const std::string text = is_inverse ? entry.key() : entry.value().get<std::string>();
    const int id = is_inverse ? id_of(entry.value()) : parse_integer(entry.key()).value_or(-1);
    if (id >= 0 && count_characters(text) == 1) characters[id] = printable(text);
  }
  return characters;
}

std::string text_of(const Json& rows, const Characters& characters, std::string_view source) {
  if (rows.is_string()) return rows.get<std::string>();
  check_level_size(std::ssize(rows.front()), std::ssize(rows));
  std::string text;
  for (int row = 0; row < std::ssize(rows); ++row) {
    if (rows[row].is_string()) text += rows[row].get<std::string>();
    for (int col = 0; rows[row].is_array() && col < std::ssize(rows[row]); ++col) {
      const Json& cell = rows[row][col];
      const auto character = characters.find(id_of(cell));
      const bool is_character = cell.is_string() && characters.empty();
      if (!is_character && character == characters.end()) {
        throw InputError(std::format("the value {} at {},{} is no tile of {}",
                                     shortened(dump_json(cell)), col, row, source));
      }
      text += is_character ? printable(cell.get<std::string>()) : character->second;
    }
    if (!text.ends_with('\n')) text += '\n';
  }
  return text;
}

/// A real level has air along its top, ground along its bottom, and its dialect's usual height.
double sense_of(const Dialect& dialect, const Found& found) {
  const auto share = [&](const Json& row, Tile tile) {
    const auto matches = std::ranges::count_if(row, [&](const Json& cell) {
      const int id = id_of(cell);
      const bool is_known = id >= 0 && id < std::ssize(dialect.ids);
      return is_known && dialect.entry_for(dialect.ids[id])->tile == tile;
    });
    return static_cast<double>(matches) / static_cast<double>(row.size());
  };
  const Json& rows = *found.rows;
  const bool is_diffusion = found.is_scene && dialect.name == "mariodiffusion";
  return share(rows.front(), Tile::Air) + share(rows.back(), Tile::Ground) +
         (std::ssize(rows) == dialect.usual_rows ? 0.6 : 0) + (is_diffusion ? 3 : 0);
}

void guess_numbering(std::span<const Found> found, JsonLevels& read) {
  constexpr double close = 0.25;
  std::vector<std::pair<double, DialectPtr>> ranked;
  for (const DialectPtr& dialect : all_dialects()) {
    if (dialect->ids.empty()) continue;
    double sense = 0;
    for (const Found& level : found) sense += has_numbers(level) ? sense_of(*dialect, level) : 0;
    ranked.emplace_back(-sense / static_cast<double>(found.size()), dialect);
  }
  std::ranges::stable_sort(ranked, {}, &std::pair<double, DialectPtr>::first);
  read.dialect = ranked[0].second;
  if (ranked[1].first - ranked[0].first < close) read.rival = ranked[1].second;
}

/// Rows of tiles can begin with a bracket or a brace too.
bool begins_like_json(std::string_view text) {
  const std::size_t value = text.find_first_not_of("[{ \t\n");
  if (value == std::string_view::npos || text.find_first_of("[{") > value) return false;
  const auto is_digit = [&](std::size_t at) {
    return at < text.size() && text[at] >= '0' && text[at] <= '9';
  };
  const std::string_view start = text.substr(value, 40);
  const bool is_number = is_digit(value) || (text[value] == '-' && is_digit(value + 1));
  return text[value] == '"' ||
         ((is_number || start.starts_with("null") || start.starts_with("NaN")) &&
          start.contains(','));
}

/// One value, or one on each line.
Json parse_values(std::string_view text) {
  try {
    return parse_json(text, max_values);
  } catch (const InputError&) {
    std::string_view rest = text;
    const std::string_view first = trim(take_line(rest));
    const bool is_whole_line =
        first.ends_with('}') || first.ends_with("]]") || first.ends_with("\"]");
    if (!is_whole_line || rest.empty()) throw;
  }
  std::string list;
  while (!text.empty()) {
    const std::string_view line = trim(take_line(text));
    if (!line.empty()) list.append(list.empty() ? "[" : ",").append(line);
    list += '\n';
  }
  return parse_json(list + "]", max_values);
}

/// The inside of a text's one Markdown fence, or else the whole text.
std::string_view unfenced(std::string_view text) {
  const std::size_t opening = text.find("```");
  if (opening == std::string_view::npos) return text;
  const std::size_t begin = text.find('\n', opening);
  const std::size_t end = text.find("```", begin);
  if (end == std::string_view::npos || text.find("```", end + 3) != std::string_view::npos)
    return text;
  return text.substr(begin, end - begin);
}

void refuse_known_json(std::string_view text) {
  if (looks_like_legend(text)) throw NotALevel("this looks like a tile legend, not a level");
  if (text.contains("\"tiledversion\"") || text.contains("\"tilewidth\"")) {
    throw NotALevel("this looks like a Tiled map, which Leeway does not read");
  }
  if (text.contains("\"layerInstances\"")) {
    throw NotALevel("this looks like an LDtk project, which Leeway does not read");
  }
}

}  // namespace

std::optional<JsonLevels> read_json_levels(std::string_view text, const DialectPtr& chosen) {
  if (!begins_like_json(text)) text = unfenced(text);
  if (!begins_like_json(text)) return std::nullopt;
  refuse_known_json(text);
  Json root;
  try {
    root = parse_values(text);
  } catch (const InputError&) {
    // Python allows a comma after a list's last string.
    if (text.find('"') < text.find_first_of("{0123456789") && text.contains(']'))
      return std::nullopt;
    throw;
  }
  if (root.is_object() && root.contains("leeway")) {
    throw NotALevel("this is one of Leeway's other files, not a level");
  }
  const std::vector<Found> found = find_levels(root);
  if (found.empty()) throw NotALevel("this looks like JSON, but holds no rows of tiles");
  if (has_fractions(found.front())) {
    throw NotALevel("this holds fractions, so it looks like latent vectors, not a level");
  }

  JsonLevels read{.dialect = chosen};
  const auto needs_numbering = [](const Found& level) {
    return has_numbers(level) && level.tile_map == nullptr;
  };
  if (std::ranges::any_of(found, needs_numbering)) {
    if (!chosen) guess_numbering(found, read);
    if (read.dialect->ids.empty()) {
      throw InputError(std::format("the file holds numbers, but the dialect {} is for text",
                                   read.dialect->name));
    }
  }
  const Characters usual = read.dialect ? characters_of(*read.dialect) : Characters{};
  for (const Found& level : found) {
    JsonLevel& converted = read.levels.emplace_back();
    try {
      converted.text = level.tile_map == nullptr
                           ? text_of(*level.rows, usual, read.dialect ? read.dialect->name : "")
                           : text_of(*level.rows, characters_of(*level.tile_map), "its tile_map");
    } catch (const InputError& error) {
      converted.error = error.what();
    }
  }
  return read;
}

}  // namespace leeway
