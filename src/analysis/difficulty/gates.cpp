#include "analysis/difficulty/gates.hpp"

#include <ankerl/unordered_dense.h>

namespace leeway {
namespace {

/// People go a little out of their way for a checkpoint, and few are more than a few steps apart.
constexpr int near_tiles = 3;
constexpr double least_leg_tiles = 4;

/// The tiles left at each checkpoint that the way passes.
std::vector<double> checkpoints_along(const Stretch& stretch, const AnyGame& game,
                                      std::span<const AnyState> way, const CostToGo& table) {
  std::vector<double> checkpoints;
  if (!game.level().kinds().has(Tile::Checkpoint)) return checkpoints;
  double before = table.tiles_from(game.gait(game.start()));
  ankerl::unordered_dense::set<Cell, BytesHash> passed;
  for (const AnyState& state : way) {
    const Gait gait = game.gait(state);
    for_each_cell_around(cell_of_feet(gait), near_tiles, [&](Cell cell) {
      if (game.level().at(cell) != Tile::Checkpoint || !passed.insert(cell).second) return;
      if (cell.col >= stretch.end_col.value_or(max_level_side)) return;
      const Gait there{.feet = {cell.col + 0.5, cell.row + 1.0},
                       .rise = game.reach().jump_height,
                       .keys = gait.keys};
      const double left = table.tiles_from(there);
      if (left <= least_leg_tiles || left >= before - least_leg_tiles) return;
      checkpoints.push_back(left);
      before = left;
    });
  }
  return checkpoints;
}

}  // namespace

std::vector<Gate> gates_along(const Stretch& stretch, const AnyGame& game,
                              std::span<const AnyState> way, const CostToGo& table) {
  std::vector<Gate> gates;
  Gate last;
  if (stretch.first_col) gates.push_back({.x = 1.0 * *stretch.first_col});
  if (stretch.end_col) last.x = *stretch.end_col;
  // From where the table has no way to the goal, the whole stretch is one section.
  const double whole_way = table.tiles_from(game.gait(game.start()));
  double left = whole_way < max_level_tiles ? whole_way - (stretch.first_col ? run_in : 0) : 0;
  const auto add_gates_before = [&](double end) {
    while (left - section_tiles > end) {
      left -= section_tiles;
      gates.push_back({left, last.x});
    }
    left = end;
  };
  for (const double checkpoint : checkpoints_along(stretch, game, way, table)) {
    add_gates_before(checkpoint);
    gates.push_back({checkpoint, last.x, true});
  }
  add_gates_before(section_tiles / 2.0 + (stretch.end_col ? run_out : 0));
  gates.push_back(last);

  int frame = 0;
  for (Gate& gate : gates) {
    const auto is_past = [&](const Gait& gait) {
      return gait.feet.x >= gate.x ||
             (!gait.is_airborne && table.tiles_from(gait) < gate.tiles_left);
    };
    while (frame + 1 < std::ssize(way) && !is_past(game.gait(way[frame]))) ++frame;
    gate.frame = frame;
  }
  return gates;
}

}  // namespace leeway
