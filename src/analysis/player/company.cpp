#include "analysis/player/company.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "analysis/hands/hands.hpp"

namespace leeway {
namespace {

// In tiles.
constexpr double company_reach = 12;
/// What is further ahead or behind than this makes no impression.
constexpr double noticed_ahead = 8;
constexpr double noticed_behind = 2.5;

/// In tiles a second. Every walker is taken to come this fast.
constexpr double enemy_speed = 2.5;
/// A jump must start this many beats before a meeting.
constexpr double lead_beats = 1.2;
/// Of the time until then, this much is to spare each way. It is under half, as enemies are
/// misjudged too.
constexpr double spare_share = 0.33;

/// In lives. The roadmap cannot tell where on a platform a rider is, and would have them at its
/// tip.
double unease_on_platform(std::span<const Actor> actors, Point feet) {
  constexpr double at_tip = 0.02;
  for (const Actor& actor : actors) {
    const double outward = std::abs(feet.x - actor.centre.x) / actor.half_size.x;
    const bool is_on_top = std::abs(actor.centre.y - actor.half_size.y - feet.y) < 0.1;
    if (actor.kind == EntityKind::Platform && is_on_top && outward < 1.5)
      return at_tip * std::max(2 * outward - 1, 0.0);
  }
  return 0;
}

}  // namespace

bool has_company(std::span<const Actor> actors, Point feet) {
  return std::ranges::any_of(actors, [&](const Actor& actor) {
    return !is_harmless_item(actor.kind) &&
           distance(actor.centre, feet) - actor.half_size.x < company_reach;
  });
}

double threat_of(std::span<const Actor> actors, const Gait& gait, const Profile& profile,
                 const Reflexes& reflexes) {
  const double middle = gait.feet.y - 0.5;
  double soonest = std::numeric_limits<double>::infinity();
  for (const Actor& actor : actors) {
    if (!can_kill(actor.kind) || std::abs(actor.centre.y - middle) > actor.half_size.y + 0.45)
      continue;
    const int side = actor.centre.x > gait.feet.x ? 1 : -1;
    const double gap = std::abs(actor.centre.x - gait.feet.x) - actor.half_size.x -
                       in_tiles(profile.body_width) / 2;
    const bool comes = actor.kind != EntityKind::Plant && actor.facing != side;
    const double closing =
        side * gait.speed + (comes ? enemy_speed / profile.frames_per_second : 0);
    if (closing > 0) soonest = std::min(soonest, gap / closing);
  }
  const double unease = unease_on_platform(actors, gait.feet);
  if (soonest > profile.frames_per_second) return unease;
  return unease + reflexes.fear_of(spare_share * (soonest - lead_beats * beat_frames(profile)));
}

Impression impression_of(std::span<const Actor> actors, const Gait& gait) {
  using Mark = std::pair<double, std::int32_t>;
  std::array<Mark, Impression().size()> nearest;
  nearest.fill({company_reach, 0});
  for (const Actor& actor : actors) {
    const double across = actor.centre.x - gait.feet.x;
    const double reach = across * gait.speed < 0 ? noticed_behind : noticed_ahead;
    if (is_harmless_item(actor.kind) || std::abs(across) > reach) continue;
    // All that a plant does is within one tile.
    const double row = actor.centre.y * (actor.kind == EntityKind::Plant ? 2 : 1);
    const auto code = 4096 * std::floor(row) + 4 * std::floor(across) + (actor.facing > 0 ? 2 : 1);
    Mark mark{distance(actor.centre, gait.feet), static_cast<std::int32_t>(code)};
    for (Mark& kept : nearest) {
      if (mark < kept) std::swap(mark, kept);
    }
  }
  return {nearest[0].second, nearest[1].second};
}

}  // namespace leeway
