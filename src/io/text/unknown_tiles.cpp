#include "io/text/unknown_tiles.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/text.hpp"

namespace leeway {

void UnknownTiles::add(char32_t character, Cell cell) {
  constexpr std::size_t max_kinds = 12;
  ++total_;
  const auto kind = std::ranges::find(kinds_, character, &Kind::character);
  if (kind != kinds_.end()) {
    ++kind->count;
  } else if (kinds_.size() < max_kinds) {
    kinds_.push_back({.character = character, .first = cell});
  }
}

std::string UnknownTiles::names() const {
  std::string list;
  for (const Kind& kind : kinds_) list += (list.empty() ? "" : " ") + in_quotes(kind.character);
  return list;
}

std::vector<std::string> UnknownTiles::notes(std::string_view reading) const {
  std::vector<std::string> notes;
  notes.reserve(kinds_.size());
  for (const auto& [character, first, count] : kinds_) {
    notes.push_back(fmt::format("unknown character {} is read as {} ({}, first at {},{})",
                                in_quotes(character), reading, counted(count, "tile"), first.col,
                                first.row));
  }
  return notes;
}

}  // namespace leeway
