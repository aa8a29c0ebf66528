#include "analysis/proof/bounces.hpp"

#include <algorithm>
#include <cstdint>

#include "games/enemies.hpp"

namespace leeway {
namespace {

/// Frames of enemies' motion, and tiles of shots' paths.
constexpr std::int64_t most_work = 10'000'000;

}  // namespace

void Bounces::add(const Box& box, const Level& level) {
  highest_ = std::min(highest_, box.top);
  box.for_each_cell([&](Cell cell) {
    // The last row stands for all beneath it.
    Fixed& top = tops_.try_emplace({cell.col, std::min(cell.row, level.height() - 1)}, box.top)
                     .first->second;
    top = std::min(top, box.top);
  });
}

std::optional<Bounces> Bounces::find(const Level& level, const Profile& profile) {
  Bounces bounces;
  const auto* const rules = std::get_if<Mechanics>(&profile.rules);
  if (rules == nullptr || rules->enemies == 0) return bounces;
  const Terrain terrain(level);
  std::int64_t work = 0;
  for (const Spawn& spawn : level.spawns()) {
    if (spawn.kind == EntityKind::Cannon) {
      // Shots pass through walls.
      const Fixed feet = shot_feet(spawn, *rules);
      bounces.add({0, feet - rules->enemy_height, edge_of(level.width()), feet}, level);
      work += level.width();
    } else if (spawn.kind != EntityKind::Plant && spawn.kind != EntityKind::Spiked) {
      Track track(spawn);
      for (int age = 0; age <= longest_enemy_life && !track.has_looped(); ++age, ++work) {
        const Track::Place place = track.at(age, terrain, *rules);
        const Box box =
            Box::standing(place.x, place.feet, rules->enemy_width, height_of(spawn.kind, *rules));
        if (box.top > edge_of(level.height())) break;
        bounces.add(box, level);
      }
    }
    if (work > most_work) return std::nullopt;
  }
  return bounces;
}

}  // namespace leeway
