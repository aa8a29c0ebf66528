#include "formats/dialect.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "base/lookup.hpp"

namespace leeway {
namespace {

constexpr std::array vglc_mario_legend{
    LegendEntry{"-x", Tile::Air},    LegendEntry{"X", Tile::Ground},
    LegendEntry{"S", Tile::Brick},   LegendEntry{"?Q", Tile::PrizeBlock},
    LegendEntry{"<>[]", Tile::Pipe}, LegendEntry{"Bb", Tile::Cannon},
    LegendEntry{"o", Tile::Coin},    LegendEntry{"E", Tile::Enemy},
};

constexpr std::array top_down_legend{
    LegendEntry{".SG", Tile::Air},
    LegendEntry{"#", Tile::Ground},
    LegendEntry{":", Tile::Mud},
    LegendEntry{"~", Tile::Water},
};

constexpr std::array dialects{
    Dialect{.name = "vglc-mario",
            .label = "VGLC Mario",
            .default_physics = "arcade",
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
};

std::size_t fit_of(const Dialect& dialect, std::string_view text) {
  std::array<bool, 256> is_known{};
  for (char32_t byte = 0; byte < is_known.size(); ++byte) {
    is_known.at(byte) = dialect.tile_for(byte).has_value();
  }
  std::size_t fit = 0;
  while (!text.empty()) {
    std::size_t known = 0;
    std::size_t unknown = 0;
    for (const char byte : take_line(text)) {
      if (byte != ' ') ++(is_known.at(static_cast<unsigned char>(byte)) ? known : unknown);
    }
    if (known > unknown) fit += known;
  }
  return fit;
}

}  // namespace

std::optional<Tile> Dialect::tile_for(char32_t character) const {
  if (character > 0x7F) return std::nullopt;
  for (const LegendEntry& entry : legend) {
    if (entry.characters.contains(static_cast<char>(character))) return entry.tile;
  }
  return std::nullopt;
}

std::span<const Dialect> all_dialects() {
  return dialects;
}

const Dialect& likeliest_dialect(std::string_view text) {
  std::vector<std::size_t> fits;
  fits.reserve(dialects.size());
  for (const Dialect& dialect : dialects) fits.push_back(fit_of(dialect, text));
  return dialects.at(std::ranges::max_element(fits) - fits.begin());
}

const Dialect& find_dialect(std::string_view name) {
  return find_named(all_dialects(), &Dialect::name, name, "dialect");
}

}  // namespace leeway
