#include "analysis/difficulty/gates.hpp"

#include <ankerl/unordered_dense.h>

#include <limits>

namespace leeway {
namespace {

constexpr double section_tiles = 16;
/// People go a little out of their way for a checkpoint, and few are more than a few steps apart.
constexpr int near_tiles = 3;
constexpr double least_leg_tiles = 4;

/// The tiles left at each checkpoint that the way passes.
std::vector<double> checkpoints_along(std::span<const AnyState> way, const CostToGo& table,
                                      const AnyGame& game) {
  std::vector<double> checkpoints;
  if (!game.level().kinds().has(Tile::Checkpoint)) return checkpoints;
  double before = tiles_left(table, game, game.gait(game.start()));
  ankerl::unordered_dense::set<Cell, BytesHash> passed;
  for (const AnyState& state : way) {
    const Gait gait = game.gait(state);
    for_each_cell_around(cell_of_feet(gait), near_tiles, [&](Cell cell) {
      if (game.level().at(cell) != Tile::Checkpoint || !passed.insert(cell).second) return;
      const Gait there{.feet = {cell.col + 0.5, cell.row + 1.0},
                       .rise = game.reach().jump_height,
                       .keys = gait.keys};
      const double left = tiles_left(table, game, there);
      if (left <= least_leg_tiles || left >= before - least_leg_tiles) return;
      checkpoints.push_back(left);
      before = left;
    });
  }
  return checkpoints;
}

}  // namespace

double tiles_left(const CostToGo& table, const AnyGame& game, const Gait& gait) {
  return table.frames_from(gait) * game.reach().top_speed;
}

std::vector<Gate> gates_along(std::span<const AnyState> way, const CostToGo& table,
                              const AnyGame& game) {
  std::vector<Gate> gates;
  // From where the table has no way to the goal, the whole level is one section.
  const double whole_way = tiles_left(table, game, game.gait(game.start()));
  double left = whole_way < max_level_tiles ? whole_way : 0;
  const auto add_gates_before = [&](double end) {
    while (left - section_tiles > end) {
      left -= section_tiles;
      gates.push_back({left});
    }
    left = end;
  };
  for (const double checkpoint : checkpoints_along(way, table, game)) {
    add_gates_before(checkpoint);
    gates.push_back({checkpoint, true});
  }
  add_gates_before(least_leg_tiles);
  gates.push_back({-std::numeric_limits<double>::infinity()});

  int frame = 0;
  for (Gate& gate : gates) {
    const auto is_past = [&](const Gait& gait) {
      return !gait.is_airborne && tiles_left(table, game, gait) < gate.tiles_left;
    };
    while (frame + 1 < std::ssize(way) && !is_past(game.gait(way[frame]))) ++frame;
    gate.frame = frame;
  }
  return gates;
}

}  // namespace leeway
