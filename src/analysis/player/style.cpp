#include "analysis/player/style.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/base/lookup.hpp"

namespace leeway {
namespace {

/// The heat weight of a tile that a player likes as much as can be.
constexpr double strongest_liking = 0.7;
/// Floors are high or low compared with those within this many columns.
constexpr int nearby_cols = 8;
/// A floor this many rows above the lowest is as high as any, and a body this far above its floor
/// is wholly in the air.
constexpr double high_rows = 4;
constexpr double aloft_rows = 2;

/// For each cell, the row in which a body dropped there would stand. -1 over a pit.
TileValues<int> standing_rows(const Level& level) {
  TileValues<int> rows(level, -1);
  for (int col = 0; col < level.width(); ++col) {
    int standing = -1;
    for (int row = level.height() - 1; row >= 0; --row) {
      if (is_floor(level.at({col, row + 1})) && !level.blocks({col, row})) standing = row;
      rows.set({col, row}, standing);
    }
  }
  return rows;
}

/// For each column, the lowest row to stand in near it.
std::vector<int> lowest_rows(const Level& level, const TileValues<int>& standing) {
  std::vector<int> lowest(level.width());
  for_each_cell(level, [&](Cell cell) {
    if (standing.at(cell) != cell.row) return;
    const int last = std::min(cell.col + nearby_cols, level.width() - 1);
    for (int col = std::max(cell.col - nearby_cols, 0); col <= last; ++col) lowest[col] = cell.row;
  });
  return lowest;
}

/// `amount` is how much of something a tile has, from 0 to 1.
double pleasure(double liking, double amount) {
  return std::abs(liking) * (liking > 0 ? amount : 1 - amount);
}

}  // namespace

const NamedStyle& find_style(std::string_view name) {
  return find_named<NamedStyle>(named_styles, &NamedStyle::name, name,
                                "simulated player for platformers");
}

Reflexes reflexes_of(const Style& style, const AnyGame& game) {
  Reflexes reflexes = reflexes_of(style.timing_error_ms, People(), game);
  reflexes.caution = style.caution;
  reflexes.pace = style.pace;
  reflexes.comfortable_speed =
      std::max(reflexes.comfortable_speed, style.pace * game.reach().top_speed);
  return reflexes;
}

std::shared_ptr<const TileCosts> costs_of(const Taste& taste, const Level& level) {
  if (taste.heights == 0 && taste.air == 0) return nullptr;
  const TileValues<int> standing = standing_rows(level);
  const std::vector<int> lowest = lowest_rows(level, standing);
  TileValues<double> warmth(level);
  for_each_cell(level, [&](Cell cell) {
    const int floor = standing.at(cell);
    // Over a pit the body's own height stands for the floor's.
    const int rows_up = lowest[cell.col] - (floor < 0 ? cell.row + 2 : floor);
    const double height = std::clamp(rows_up / high_rows, 0.0, 1.0);
    const double air = floor < 0 ? 1 : std::min((floor - cell.row) / aloft_rows, 1.0);
    warmth.set(cell, std::min(pleasure(taste.heights, height) + pleasure(taste.air, air), 1.0));
  });
  return std::make_shared<const TileCosts>(costs_of(warmth, level, strongest_liking, false));
}

}  // namespace leeway
