#include "labs/agents/tree_senses.hpp"

#include <cmath>

#include "labs/agents/targets.hpp"

namespace leeway {
namespace {

// In tiles, from the player's middle.
constexpr double close_tiles = 1.25;
constexpr double ahead_tiles = 3.5;
/// An enemy comes to meet the player, and is measured to its own middle.
constexpr double enemy_margin = 1.25;
/// An enemy within this many rows is level with the player.
constexpr double same_height_rows = 1.25;
constexpr double sight_rows = 5;

/// Whether a fall from here would be the player's end.
bool is_over_gap(const Level& level, Cell cell) {
  for (; cell.row < level.height(); ++cell.row) {
    const Tile tile = level.at(cell);
    if (is_deadly(tile) || is_floor(tile)) return is_deadly(tile) || tile == Tile::Void;
  }
  return true;
}

/// To the near side of the first cell ahead that is wanted, or else some way past `ahead_tiles`.
double tiles_to_first(const Level& level, const Gait& gait, int way, auto is_wanted) {
  Cell cell = cell_of_feet(gait);
  double tiles = way > 0 ? cell.col + 1 - gait.feet.x : gait.feet.x - cell.col;
  while (tiles <= ahead_tiles) {
    cell.col += way;
    if (is_wanted(level.wrapped(cell))) break;
    ++tiles;
  }
  return tiles;
}

struct EnemiesSeen {
  bool is_close = false;
  bool is_ahead = false;
  bool is_above = false;
  bool is_below = false;
};

EnemiesSeen enemies_seen(const AnyGame& game, const AnyState& state, Point feet, int way) {
  EnemiesSeen seen;
  for (const Actor& actor : game.actors(state, Sleepers::LeftOut)) {
    const double ahead = way * (actor.centre.x - feet.x);
    const double lower = actor.centre.y + actor.half_size.y - feet.y;
    const bool is_in_sight =
        ahead > -0.5 && ahead <= ahead_tiles + enemy_margin && std::abs(lower) <= sight_rows;
    if (!is_dangerous(actor.kind) || !is_in_sight) continue;
    if (lower < -same_height_rows) {
      seen.is_above = true;
    } else if (lower > same_height_rows) {
      seen.is_below = true;
    } else {
      seen.is_ahead = true;
      if (ahead <= close_tiles + enemy_margin) seen.is_close = true;
    }
  }
  return seen;
}

}  // namespace

TreeSenses tree_senses_of(const AnyGame& game, const AnyState& state) {
  const Level& level = game.level();
  const Gait gait = game.gait(state);
  const Posture posture = game.posture(state);
  const int way = way_to_goal(game, state);
  const double gap =
      tiles_to_first(level, gait, way, [&](Cell cell) { return is_over_gap(level, cell); });
  const double wall =
      tiles_to_first(level, gait, way, [&](Cell cell) { return is_solid(level.at(cell)); });
  const EnemiesSeen enemies = enemies_seen(game, state, gait.feet, way);
  return {posture.is_standing(),
          posture.fall_speed > 0,
          way * gait.speed > game.reach().top_speed / 2,
          posture.power == fire_power,
          is_over_gap(level, level.wrapped(cell_of_feet(gait))),
          gap <= close_tiles,
          gap <= ahead_tiles,
          wall <= close_tiles,
          wall <= ahead_tiles,
          enemies.is_close,
          enemies.is_ahead,
          enemies.is_above,
          enemies.is_below};
}

}  // namespace leeway
