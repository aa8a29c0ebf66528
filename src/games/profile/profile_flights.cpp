#include "games/profile/profile_flights.hpp"

#include <algorithm>

#include "games/profile/enemies.hpp"

namespace leeway {
namespace {

/// Frames of enemies' motion, and tiles of shots' paths.
constexpr std::int64_t most_bounce_work = 10'000'000;

Heights best_arc(const Mechanics& rules, const JumpTier& tier, Fixed speed, bool can_hold,
                 Fixed depth) {
  const Fixed rising_gravity = can_hold ? std::min(tier.gravity, tier.jump_gravity) : tier.gravity;
  int thrust = can_hold ? thrust_frames(rules, tier, speed) : 0;
  // A bounce begins between two frames, so thrust can replace even the first move.
  Fixed vy = thrust > 0 ? -std::max(speed, thrust_speed(rules, tier, thrust)) : -speed;
  return fly(depth, [&] {
    const Fixed now = vy;
    const Fixed gravity = now < 0 ? rising_gravity : tier.gravity;
    vy = std::min(scaled(now, rules.vertical_drag) + gravity, rules.max_fall_speed);
    if (thrust > 0) vy = std::min(vy, -thrust_speed(rules, tier, thrust--));
    return now;
  });
}

Heights over_frames(Heights arc, std::size_t frames) {
  arc.resize(frames, height_in(arc, frames));
  return arc;
}

Heights higher_of(const Heights& first, const Heights& second) {
  Heights arc(std::max(first.size(), second.size()));
  for (std::size_t frame = 0; frame < arc.size(); ++frame) {
    arc[frame] = std::max(height_in(first, frame), height_in(second, frame));
  }
  return arc;
}

/// The first arc, with the second begun at whichever frame is best, or never.
Heights followed_by(const Heights& first, const Heights& second) {
  const std::size_t frames = std::min(first.size() + second.size(), longest_flight_frames);
  const Heights gains = over_frames(second, frames);
  Heights arc = over_frames(first, frames);
  // In this order the inner loop is vectorised.
  for (std::size_t begun = 0; begun < frames; ++begun) {
    const Fixed start = height_in(first, begun);
    for (std::size_t frame = begun + 1; frame < frames; ++frame) {
      arc[frame] = std::max(arc[frame], std::min(start + gains[frame - begun], out_of_sight));
    }
  }
  return arc;
}

Heights mechanics_arc(const Mechanics& rules, Launch launch, Fixed depth) {
  Heights best;
  for (const JumpTier& tier : jump_tiers(rules)) {
    Fixed speed = launch == Launch::Spring ? rules.spring_speed : tier.jump_speed;
    if (launch == Launch::Bounce) speed = rules.bounce_speed;
    const Fixed air_speed = rules.air_jump_speed > 0 ? rules.air_jump_speed : tier.jump_speed;
    // Air jumps can win back some of a fall, so each arc is followed that much deeper.
    const Fixed regained = std::ranges::max(best_arc(rules, tier, air_speed, true, 1));
    const auto deep = static_cast<Fixed>(
        std::min<std::int64_t>(depth + std::int64_t{rules.air_jumps} * regained, out_of_sight));
    Heights arc = best_arc(rules, tier, speed, launch != Launch::Spring, deep);
    const Heights air_jump = best_arc(rules, tier, air_speed, true,
                                      std::min(deep + std::ranges::max(arc), out_of_sight));
    for (int jump = 0; jump < rules.air_jumps; ++jump) arc = followed_by(arc, air_jump);
    best = best.empty() ? arc : higher_of(best, arc);
  }
  if (launch == Launch::Jump || launch == Launch::Ladder)
    best.insert(best.begin(), rules.coyote_time, 0);
  return best;
}

}  // namespace

Envelope ProfileFlights::envelope(Launch launch, Fixed depth) const {
  return {sideways_speed_limit(*rules_), mechanics_arc(*rules_, launch, depth)};
}

bool ProfileFlights::holds_in(const Level& level) const {
  return !AllMechanics::any([&]<class M>(M) { return M::escapes_envelope(*rules_); }) &&
         !level.wraps() &&
         !std::ranges::contains(level.movers(), EntityKind::Platform, &Mover::kind);
}

FlightLimits ProfileFlights::limits() const {
  return {.launches = {Launch::Jump, Launch::Ladder, Launch::Spring, Launch::Bounce},
          .pit_depth = rules_->pit_depth,
          .jumps_in_air = rules_->air_jumps > 0 || rules_->coyote_time > 0,
          .climb_speed = rules_->climb_speed};
}

std::optional<Bounces> ProfileFlights::bounces(const Level& level) const {
  Bounces bounces;
  if (rules_->enemies == 0) return bounces;
  const Terrain terrain(level);
  std::int64_t work = 0;
  for (const Spawn& spawn : level.spawns()) {
    if (spawn.kind == EntityKind::Cannon) {
      // Shots pass through walls.
      const Fixed feet = shot_feet(spawn, *rules_);
      bounces.add({0, feet - rules_->enemy_height, edge_of(level.width()), feet}, level);
      work += level.width();
    } else if (spawn.kind != EntityKind::Plant && spawn.kind != EntityKind::Spiked) {
      Track track(spawn, level);
      for (int age = 0; age <= longest_enemy_life && !track.has_looped(); ++age, ++work) {
        const Track::Place place = track.at(age, terrain, *rules_);
        const Box box =
            Box::standing(place.x, place.feet, rules_->enemy_width, height_of(spawn.kind, *rules_));
        if (box.top > edge_of(level.height())) break;
        bounces.add(box, level);
      }
    }
    if (work > most_bounce_work) return std::nullopt;
  }
  return bounces;
}

std::int64_t ProfileFlights::extra_range(const Reach& reach) const {
  const Fixed stride = scaled(static_cast<Fixed>(reach.top_speed * one_tile), rules_->drag);
  return std::int64_t{rules_->dash_speed} * rules_->dash_time -
         scaled(stride, rules_->takeoff_lead);
}

}  // namespace leeway
