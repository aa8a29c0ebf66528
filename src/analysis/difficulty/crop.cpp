#include "analysis/difficulty/crop.hpp"

#include <algorithm>

namespace leeway {
namespace {

Entities entities_between(const Level& level, int first, int end, Cell shift) {
  const auto is_within = [&](const Zone& zone) {
    return zone.from.col >= first && zone.to.col < end;
  };
  Entities kept;
  for (Spawn spawn : level.spawns()) {
    if (!is_within({spawn.cell, spawn.cell + Cell{spawn.width - 1}})) continue;
    spawn.cell = spawn.cell + shift;
    kept.spawns.push_back(spawn);
  }
  for (Mover mover : level.movers()) {
    if (!is_within(range_of(mover))) continue;
    mover.from = mover.from + shift;
    mover.to = mover.to + shift;
    for (Cell& corner : mover.via) corner = corner + shift;
    kept.movers.push_back(std::move(mover));
  }
  for (const Zone& exit : level.exits()) {
    if (is_within(exit)) kept.exits.push_back({exit.from + shift, exit.to + shift});
  }
  for (const Zone& patrol : level.entities().patrols) {
    if (patrol.to.col >= first && patrol.from.col < end)
      kept.patrols.push_back({patrol.from + shift, patrol.to + shift});
  }
  return kept;
}

}  // namespace

Level crop(const Level& level, int first, int end, int walled) {
  std::vector<Tile> tiles;
  std::string symbols;
  for (int row = 0; row < level.height(); ++row) {
    const int index = row * level.width() + first;
    const std::span<const Tile> kept = level.tiles().subspan(index, end - first);
    tiles.insert(tiles.end(), walled, Tile::Ground);
    tiles.insert(tiles.end(), kept.begin(), kept.end());
    if (!level.symbols().empty())
      symbols.append(walled, 'X').append(level.symbols().substr(index, end - first));
  }
  // Only the last flag of a level counts, and that of a crop may be another.
  std::ranges::replace(symbols, 'F', '-');
  return {walled + end - first, std::move(tiles),
          entities_between(level, first, end, {walled - first}), std::move(symbols)};
}

Zone range_of(const Mover& mover) {
  Zone range{mover.from, mover.from};
  for (const Cell corner : mover.corners()) {
    range.include(corner);
    range.include(corner + Cell{mover.width - 1});
  }
  return range;
}

}  // namespace leeway
