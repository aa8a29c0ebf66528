#include "formats/dialect.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "base/lookup.hpp"
#include "formats/level_header.hpp"

namespace leeway {
namespace {

using enum EntityKind;

constexpr std::array vglc_mario_legend{
    LegendEntry{"-x", Tile::Air},           LegendEntry{"X", Tile::Ground},
    LegendEntry{"S", Tile::Brick},          LegendEntry{"?Q", Tile::PrizeBlock},
    LegendEntry{"<>[]", Tile::Pipe},        LegendEntry{"b", Tile::Cannon},
    LegendEntry{"B", Tile::Cannon, Cannon}, LegendEntry{"o", Tile::Coin},
    LegendEntry{"E", Tile::Air, Walker},
};

/// Leeway's own legend is the Framework's, and these last few entries.
constexpr std::size_t own_entries = 4;

constexpr std::array leeway_legend{
    LegendEntry{"-|MF", Tile::Air},
    LegendEntry{"X#D", Tile::Ground},
    LegendEntry{"SCUL", Tile::Brick},
    LegendEntry{"?@Q!", Tile::PrizeBlock},
    LegendEntry{"t<>[]", Tile::Pipe},
    LegendEntry{.characters = "T", .tile = Tile::Pipe, .enemy = Plant, .is_column = true},
    LegendEntry{"b", Tile::Cannon},
    LegendEntry{"B", Tile::Cannon, Cannon},
    LegendEntry{.characters = "*", .tile = Tile::Cannon, .enemy = Cannon, .is_column = true},
    LegendEntry{"%", Tile::OneWay},
    LegendEntry{"12", Tile::Hidden},
    LegendEntry{"o", Tile::Coin},
    LegendEntry{"gE", Tile::Air, Walker},
    LegendEntry{"k", Tile::Air, Shelled},
    LegendEntry{"r", Tile::Air, Sentry},
    LegendEntry{"y", Tile::Air, Spiked},
    LegendEntry{.characters = "G", .enemy = Walker, .has_wings = true},
    LegendEntry{.characters = "K", .enemy = Shelled, .has_wings = true},
    LegendEntry{.characters = "R", .enemy = Sentry, .has_wings = true},
    LegendEntry{.characters = "Y", .enemy = Spiked, .has_wings = true},
    LegendEntry{"^", Tile::Spikes},
    LegendEntry{"H", Tile::Ladder},
    LegendEntry{"J", Tile::Spring},
    LegendEntry{"$", Tile::Air},
};

constexpr std::array top_down_legend{
    LegendEntry{".SG", Tile::Air},
    LegendEntry{"#", Tile::Ground},
    LegendEntry{":", Tile::Mud},
    LegendEntry{"~", Tile::Water},
};

/// Of two that fit a file equally well, the earlier is taken.
constexpr std::array dialects{
    Dialect{.name = "vglc-mario",
            .label = "VGLC Mario",
            .default_physics = "nes",
            .air = '-',
            .path_mark = 'x',
            .legend = vglc_mario_legend},
    Dialect{.name = "top-down",
            .label = "Top-down",
            .default_physics = "top-down",
            .air = '.',
            .start_mark = 'S',
            .goal_mark = 'G',
            .is_top_down = true,
            .legend = top_down_legend},
    Dialect{.name = "mario-ai",
            .label = "Mario AI Framework",
            .default_physics = "mario-ai",
            .start_mark = 'M',
            .finish_mark = 'F',
            .legend = std::span(leeway_legend).first(leeway_legend.size() - own_entries)},
    Dialect{.name = "leeway",
            .label = "Leeway",
            .default_physics = "nes",
            .start_mark = 'M',
            .goal_mark = '$',
            .finish_mark = 'F',
            .has_header = true,
            .legend = leeway_legend},
};

/// Titles such as "1-1" or "LEVEL 2" must not sway the guess. A row lines up with a neighbour, or
/// else is long and wholly in the dialect.
std::size_t fit_of(const Dialect& dialect, std::string_view text) {
  constexpr std::size_t long_row = 8;
  std::array<bool, 256> is_known{};
  for (char32_t byte = 0; byte < is_known.size(); ++byte) {
    is_known.at(byte) = dialect.entry_for(byte) != nullptr;
  }
  std::size_t fit = 0;
  std::size_t width_above = 0;
  while (!text.empty()) {
    const std::string_view line = trim_end(take_line(text));
    std::size_t known = 0;
    std::size_t unknown = 0;
    for (const char byte : line) {
      if (byte != ' ') ++(is_known.at(static_cast<unsigned char>(byte)) ? known : unknown);
    }
    std::string_view below = text;
    const bool lines_up =
        line.size() == width_above || line.size() == trim_end(take_line(below)).size();
    const bool is_clean = unknown == 0 && line.size() >= long_row;
    if (known > unknown && (lines_up || is_clean)) fit += known;
    width_above = line.size();
  }
  return fit;
}

}  // namespace

const LegendEntry* Dialect::entry_for(char32_t character) const {
  if (character > 0x7F) return nullptr;
  for (const LegendEntry& entry : legend) {
    if (entry.characters.contains(static_cast<char>(character))) return &entry;
  }
  return nullptr;
}

std::span<const Dialect> all_dialects() {
  return dialects;
}

const Dialect& likeliest_dialect(std::string_view text) {
  if (has_level_header(text)) return *std::ranges::find(dialects, true, &Dialect::has_header);
  std::vector<std::size_t> fits;
  fits.reserve(dialects.size());
  for (const Dialect& dialect : dialects) {
    fits.push_back(dialect.has_header ? 0 : fit_of(dialect, text));
  }
  return dialects.at(std::ranges::max_element(fits) - fits.begin());
}

const Dialect& find_dialect(std::string_view name) {
  return find_named(all_dialects(), &Dialect::name, name, "dialect");
}

}  // namespace leeway
