#include "analysis/planning/heat_map.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

#include "games/playthrough.hpp"

namespace leeway {
namespace {

/// What a cold tile that is wholly walled in would add to its cost, at full weight.
constexpr double wall_penalty = 0.4;

bool is_open(const Level& level, Cell cell) {
  return level.contains(cell) && !level.blocks(cell);
}

/// Solid tiles take no part, so that a way along a floor is not thinned by the floor.
TileValues<double> blurred(const HeatMap& heat, const Level& level, int blur) {
  TileValues<double> means(level);
  for_each_cell(level, [&](Cell cell) {
    if (!is_open(level, cell)) return;
    double sum = 0;
    int open = 0;
    for_each_cell_around(cell, blur, [&](Cell near) {
      if (!is_open(level, level.wrapped(near))) return;
      sum += heat.at(level.wrapped(near));
      ++open;
    });
    means.set(cell, sum / open);
  });
  return means;
}

double dot(const TileValues<double>& one, const TileValues<double>& other) {
  double sum = 0;
  for (std::size_t index = 0; index < one.all().size(); ++index) {
    sum += one.all()[index] * other.all()[index];
  }
  return sum;
}

}  // namespace

void add_play(HeatMap& heat, std::vector<Cell> cells) {
  std::ranges::sort(cells, {}, [](Cell cell) { return std::pair(cell.row, cell.col); });
  cells.erase(std::ranges::unique(cells).begin(), cells.end());
  for (const Cell cell : cells) heat.set(cell, heat.at(cell) + 1);
}

std::vector<Cell> cells_passed(const AnyGame& game, const Replay& replay, int frame_limit) {
  std::vector<Cell> cells;
  for_each_frame(game, replay, frame_limit, [&](const AnyState& state, int /*frame*/) {
    const Cell cell = cell_of(game, state);
    if (cells.empty() || cell != cells.back()) cells.push_back(cell);
  });
  return cells;
}

std::vector<Cell> marked_path(const Level& level) {
  std::vector<Cell> cells;
  for_each_cell(level, [&](Cell cell) {
    if (level.at(cell) == Tile::PathMark) cells.push_back(cell);
  });
  return cells;
}

TileValues<double> warmth_of(const HeatMap& heat, const Level& level, int blur) {
  TileValues<double> warmth = blurred(heat, level, blur);
  std::vector<double> warm;
  std::ranges::copy_if(warmth.all(), std::back_inserter(warm),
                       [](double mean) { return mean > 0; });
  if (warm.empty()) return warmth;

  // Not the greatest, which is where every play starts: all else would look cold beside it.
  const auto full = warm.begin() + std::ssize(warm) * 9 / 10;
  std::ranges::nth_element(warm, full);
  for_each_cell(level,
                [&](Cell cell) { warmth.set(cell, std::min(warmth.at(cell) / *full, 1.0)); });
  return warmth;
}

TileCosts costs_of(const TileValues<double>& warmth, const Level& level, double weight,
                   bool is_top_down) {
  TileCosts costs(level, 1);
  for_each_cell(level, [&](Cell cell) {
    int walls = 0;
    if (is_top_down) {
      for_each_cell_around(cell, 1, [&](Cell near) { walls += is_open(level, near) ? 0 : 1; });
    }
    // Where people do go beside a wall, it must not push a route off their way.
    const double penalty = wall_penalty * walls / 9 * (1 - warmth.at(cell));
    costs.set(cell, 1 - weight * (warmth.at(cell) - penalty));
  });
  return costs;
}

double similarity(const HeatMap& one, const HeatMap& other, const Level& level) {
  const TileValues<double> first = blurred(one, level, 1);
  const TileValues<double> second = blurred(other, level, 1);
  const double lengths = std::sqrt(dot(first, first) * dot(second, second));
  return lengths > 0 ? dot(first, second) / lengths : 0;
}

}  // namespace leeway
