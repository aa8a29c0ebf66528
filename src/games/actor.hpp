#pragma once

#include "core/base/geometry.hpp"
#include "core/level/entities.hpp"
#include "games/terrain.hpp"

namespace leeway {

/// An enemy, a shot or a mover at one moment, for drawing. Lengths are in tiles.
struct Actor {
  EntityKind kind = EntityKind::Walker;
  /// With the kind, it picks out the same thing in the next frame.
  int id = 0;
  Point centre;
  Point half_size;
  /// -1 for left, 1 for right.
  int facing = -1;
  bool has_wings = false;
  /// It waits for the view to near it.
  bool is_asleep = false;
};

/// Whether a list of actors has those that still wait for the view to near them.
enum class Sleepers : std::uint8_t { Included, LeftOut };

inline Actor make_actor(EntityKind kind, int id, const Box& box) {
  const auto half_in_tiles = [](double length) { return length / one_tile / 2; };
  return {.kind = kind,
          .id = id,
          .centre = {half_in_tiles(box.left + box.right), half_in_tiles(box.top + box.bottom)},
          .half_size = {half_in_tiles(box.right - box.left), half_in_tiles(box.bottom - box.top)}};
}

}  // namespace leeway
