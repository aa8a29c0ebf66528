#include "games/profile/movers.hpp"

#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <numeric>
#include <utility>

namespace leeway {
namespace {

Box start_box(const Mover& mover) {
  Box box{.left = edge_of(mover.from.col),
          .top = edge_of(mover.from.row),
          .right = edge_of(mover.from.col + mover.width),
          .bottom = edge_of(mover.from.row) + 3 * one_tile / 8};
  if (mover.kind == EntityKind::Hazard) {
    constexpr Fixed margin = one_tile / 8;
    box = {box.left + margin, box.top + margin, box.right - margin, box.top + one_tile - margin};
  }
  return box;
}

}  // namespace

Movers::Movers(const Terrain& terrain, int frames_per_second) : terrain_(terrain) {
  for (const Mover& mover : terrain.level().movers()) {
    const auto frames = static_cast<int>(std::lround(mover.seconds * frames_per_second / 2));
    shuttles_.push_back({.kind = mover.kind,
                         .start = start_box(mover),
                         .dx = edge_of(mover.to.col - mover.from.col),
                         .dy = edge_of(mover.to.row - mover.from.row),
                         .frames = std::max(frames, 1)});
    // No run lasts as long as the largest cycle.
    cycle_frames_ = static_cast<int>(std::min<std::int64_t>(
        std::lcm<std::int64_t, std::int64_t>(cycle_frames_, 2 * shuttles_.back().frames),
        std::numeric_limits<int>::max()));
  }
}

Box Movers::box(int index, int clock) const {
  const auto& [kind, start, dx, dy, frames] = shuttles_[index];
  const std::int64_t from_start = frames - std::abs(clock % (2 * frames) - frames);
  const auto right = static_cast<Fixed>(dx * from_start / frames);
  const auto down = static_cast<Fixed>(dy * from_start / frames);
  return {start.left + right, start.top + down, start.right + right, start.bottom + down};
}

std::optional<Box> Movers::box_beside(const Box& body, int index, int clock) const {
  const Shuttle& shuttle = shuttles_[index];
  if (!terrain_.level().wraps() && !shuttle.start.swept(shuttle.dx, 0).shares_columns(body)) {
    return std::nullopt;
  }
  Box now = box(index, clock);
  const Fixed middle = std::midpoint(now.left, now.right);
  const Fixed shift = terrain_.nearest_copy(middle, body.left) - middle;
  now.left += shift;
  now.right += shift;
  return now.shares_columns(body) ? std::optional(now) : std::nullopt;
}

std::optional<Movers::Landing> Movers::landing(const Box& body, Fixed feet_before,
                                               int clock) const {
  std::optional<Landing> highest;
  for (int index = 0; std::cmp_less(index, shuttles_.size()); ++index) {
    if (shuttles_[index].kind != EntityKind::Platform) continue;
    const std::optional<Box> platform = box_beside(body, index, after(clock));
    if (!platform || body.bottom < platform->top || feet_before > box(index, clock).top) continue;
    if (!highest || platform->top < highest->top) highest = Landing{index, platform->top};
  }
  return highest;
}

bool Movers::hazard_touches(const Box& body, int clock) const {
  for (int index = 0; std::cmp_less(index, shuttles_.size()); ++index) {
    if (shuttles_[index].kind != EntityKind::Hazard) continue;
    const std::optional<Box> hazard = box_beside(body, index, clock);
    if (hazard && hazard->overlaps(body)) return true;
  }
  return false;
}

Fixed Movers::top_speed() const {
  Fixed speed = 0;
  for (const Shuttle& shuttle : shuttles_) {
    speed = std::max(speed, std::abs(shuttle.dx) / shuttle.frames + 1);
  }
  return speed;
}

void Movers::add_actors(int clock, std::vector<Actor>& actors) const {
  for (int index = 0; std::cmp_less(index, shuttles_.size()); ++index) {
    actors.push_back(make_actor(shuttles_[index].kind, index, box(index, clock)));
  }
}

}  // namespace leeway
