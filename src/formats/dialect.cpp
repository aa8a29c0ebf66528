#include "formats/dialect.hpp"

#include <array>

#include "base/lookup.hpp"

namespace leeway {
namespace {

constexpr std::array vglc_mario_legend{
    LegendEntry{"-x", Tile::Air},    LegendEntry{"X", Tile::Ground},
    LegendEntry{"S", Tile::Brick},   LegendEntry{"?Q", Tile::PrizeBlock},
    LegendEntry{"<>[]", Tile::Pipe}, LegendEntry{"Bb", Tile::Cannon},
    LegendEntry{"o", Tile::Coin},    LegendEntry{"E", Tile::Enemy},
};

constexpr std::array dialects{
    Dialect{.name = "vglc-mario",
            .label = "VGLC Mario",
            .default_physics = "arcade",
            .air = '-',
            .path_mark = 'x',
            .legend = vglc_mario_legend},
};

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

const Dialect& find_dialect(std::string_view name) {
  return find_named(all_dialects(), &Dialect::name, name, "dialect");
}

}  // namespace leeway
