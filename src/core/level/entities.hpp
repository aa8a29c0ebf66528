#pragma once

// What a level holds besides its tiles. A physics that lacks one of these ignores it.

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/level/tile.hpp"

namespace leeway {

/// shaders/actor.frag knows these numbers.
enum class EntityKind : std::uint8_t {
  Walker,
  /// Taller than a walker.
  Shelled,
  /// A shelled enemy that turns back at ledges.
  Sentry,
  /// A walker that cannot be stomped.
  Spiked,
  Plant,
  Cannon,
  Shot,
  Platform,
  Hazard,
  /// These only come about in play.
  Shell,
  Fireball,
  Mushroom,
  Flower,
  Life,
};

/// What a sentence calls it, after "a" or "the".
constexpr std::string_view entity_noun(EntityKind kind) {
  constexpr std::array nouns{"walker",   "shelled enemy", "sentry",      "spiked enemy",  "plant",
                             "cannon",   "cannon shot",   "platform",    "moving hazard", "shell",
                             "fireball", "mushroom",      "fire flower", "extra life"};
  return nouns.at(static_cast<std::size_t>(kind));
}

constexpr bool is_enemy(EntityKind kind) {
  return kind < EntityKind::Platform || kind == EntityKind::Shell;
}

constexpr bool can_kill(EntityKind kind) {
  return is_enemy(kind) || kind == EntityKind::Hazard;
}

/// A pickup, or the player's own fireball.
constexpr bool is_harmless_item(EntityKind kind) {
  return kind > EntityKind::Shell;
}

/// Where an enemy starts, or the tile that a plant rises from or a cannon fires from.
struct Spawn {
  EntityKind kind = EntityKind::Walker;
  Cell cell;
  /// A winged enemy hops.
  bool has_wings = false;
  /// In tiles. A plant rises from the middle of its pipe.
  int width = 1;

  /// Plants and cannons stay where they are; every other enemy roams.
  [[nodiscard]] bool is_fixture() const {
    return kind == EntityKind::Plant || kind == EntityKind::Cannon;
  }
  bool operator==(const Spawn&) const = default;
};

/// The longer of the two distances between cells, in tiles.
inline int tiles_between(Cell from, Cell to) {
  return std::max(std::abs(to.col - from.col), std::abs(to.row - from.row));
}

/// A platform or a hazard that shuttles between two tiles at a steady speed.
struct Mover {
  EntityKind kind = EntityKind::Platform;
  /// Where its leftmost tile starts, and where it turns back.
  Cell from;
  Cell to;
  /// In tiles.
  int width = 1;
  /// The time to go there and back.
  double seconds = 0;
  /// The corners on its way, if that is not straight.
  std::vector<Cell> via;

  /// From `from` to `to`.
  [[nodiscard]] std::vector<Cell> corners() const {
    std::vector<Cell> all{from};
    all.insert(all.end(), via.begin(), via.end());
    all.push_back(to);
    return all;
  }

  /// One way, in tiles.
  [[nodiscard]] int travel() const {
    int tiles = 0;
    Cell last = from;
    for (const Cell corner : corners()) tiles += tiles_between(std::exchange(last, corner), corner);
    return tiles;
  }

  bool operator==(const Mover&) const = default;
};

inline constexpr int max_movers = 200;
inline constexpr int max_mover_corners = 32;

/// A rectangle of cells, by its top left one and its bottom right.
struct Zone {
  Cell from;
  Cell to;
  /// What the level's author calls it. Often empty.
  std::string name;

  [[nodiscard]] Cell nearest_to(Cell cell) const {
    return {std::clamp(cell.col, from.col, to.col), std::clamp(cell.row, from.row, to.row)};
  }
  [[nodiscard]] bool contains(Cell cell) const { return nearest_to(cell) == cell; }
  void include(Cell cell) {
    from = {std::min(from.col, cell.col), std::min(from.row, cell.row)};
    to = {std::max(to.col, cell.col), std::max(to.row, cell.row)};
  }
  bool operator==(const Zone&) const = default;
};

/// Feet that enter one tile leave from the other.
struct Teleporter {
  Cell from;
  Cell to;

  bool operator==(const Teleporter&) const = default;
};

/// Of each of exits, doors, patrols and teleporters.
inline constexpr int max_zones = 200;

struct Entities {
  std::vector<Spawn> spawns;
  std::vector<Mover> movers;
  /// Leaving by one side enters by the other.
  bool wraps = false;
  /// Reaching any of these finishes the level.
  std::vector<Zone> exits;
  /// Other ways in or out, which a user may choose as the start or the goal.
  std::vector<Zone> doors;
  /// An enemy that starts in one turns back at its sides.
  std::vector<Zone> patrols;
  std::vector<Teleporter> teleporters;

  bool operator==(const Entities&) const = default;
};

}  // namespace leeway
