#include "analysis/proof/envelope.hpp"

#include <algorithm>
#include <functional>

#include "games/jump_rules.hpp"
#include "games/terrain.hpp"

namespace leeway {
namespace {

/// Heights by frame.
using Arc = std::vector<Fixed>;

constexpr std::size_t most_frames = 1000;
/// Higher than the sky's limit is above any level, and low enough that sums of two cannot overflow.
constexpr Fixed out_of_sight = edge_of(max_level_side) - Terrain::sky_limit;

/// Past its end an arc is only lower.
Fixed height_in(const Arc& arc, std::size_t frame) {
  return arc[std::min(frame, arc.size() - 1)];
}

/// `next_vy` gives a frame's vertical speed. It stops once the arc is too low to matter.
Arc fly(Fixed depth, auto next_vy) {
  Arc arc{0};
  while (arc.size() < most_frames && arc.back() > -depth) {
    arc.push_back(std::min(arc.back() - next_vy(), out_of_sight));
  }
  return arc;
}

Arc reference_arc(const ReferenceRules& rules, Fixed depth) {
  Fixed vy = -rules.jump_speed;
  return fly(depth, [&] { return vy = std::min(vy + rules.gravity, rules.max_fall_speed); });
}

Arc best_arc(const Mechanics& rules, const JumpTier& tier, Fixed speed, bool can_hold,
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

Arc higher_of(const Arc& first, const Arc& second) {
  Arc arc(std::max(first.size(), second.size()));
  for (std::size_t frame = 0; frame < arc.size(); ++frame) {
    arc[frame] = std::max(height_in(first, frame), height_in(second, frame));
  }
  return arc;
}

/// The first arc, with the second begun at whichever frame is best, or never.
Arc followed_by(const Arc& first, const Arc& second) {
  Arc arc(std::min(first.size() + second.size(), most_frames));
  for (std::size_t frame = 0; frame < arc.size(); ++frame) {
    arc[frame] = height_in(first, frame);
    for (std::size_t begun = 0; begun < frame; ++begun) {
      const Fixed height = height_in(first, begun) + height_in(second, frame - begun);
      arc[frame] = std::max(arc[frame], std::min(height, out_of_sight));
    }
  }
  return arc;
}

Arc mechanics_arc(const Mechanics& rules, Launch launch, Fixed depth) {
  Arc best;
  for (const JumpTier& tier : jump_tiers(rules)) {
    Fixed speed = launch == Launch::Spring ? rules.spring_speed : tier.jump_speed;
    if (launch == Launch::Bounce) speed = rules.bounce_speed;
    const Fixed air_speed = rules.air_jump_speed > 0 ? rules.air_jump_speed : tier.jump_speed;
    // Air jumps can win back some of a fall, so each arc is followed that much deeper.
    const Fixed regained = std::ranges::max(best_arc(rules, tier, air_speed, true, 1));
    const auto deep = static_cast<Fixed>(
        std::min<std::int64_t>(depth + std::int64_t{rules.air_jumps} * regained, out_of_sight));
    Arc arc = best_arc(rules, tier, speed, launch != Launch::Spring, deep);
    const Arc air_jump = best_arc(rules, tier, air_speed, true,
                                  std::min(deep + std::ranges::max(arc), out_of_sight));
    for (int jump = 0; jump < rules.air_jumps; ++jump) arc = followed_by(arc, air_jump);
    best = best.empty() ? arc : higher_of(best, arc);
  }
  if (launch == Launch::Jump || launch == Launch::Ladder)
    best.insert(best.begin(), rules.coyote_time, 0);
  return best;
}

}  // namespace

Envelope::Envelope(const Profile& profile, Launch launch, Fixed depth) {
  if (const auto* const rules = std::get_if<Mechanics>(&profile.rules)) {
    speed_ = sideways_speed_limit(*rules);
    heights_ = mechanics_arc(*rules, launch, depth);
  } else {
    speed_ = std::get<ReferenceRules>(profile.rules).run_speed;
    heights_ = reference_arc(std::get<ReferenceRules>(profile.rules), depth);
  }
  is_bounded_ = heights_.back() < 0 && heights_.back() <= heights_[heights_.size() - 2];
  for (std::size_t frame = heights_.size() - 1; frame > 0; --frame) {
    heights_[frame - 1] = std::max(heights_[frame - 1], heights_[frame]);
  }
}

// A frame moves sideways first, so the body makes its nth stride at the height of frame n - 1.

Fixed Envelope::height_at(std::int64_t distance) const {
  const std::int64_t frame = std::max<std::int64_t>(distance - 1, 0) / speed_;
  return height_in(heights_, static_cast<std::size_t>(frame));
}

std::int64_t Envelope::range_at(Fixed height) const {
  const auto frames = std::ranges::upper_bound(heights_, height, std::greater{}) - heights_.begin();
  return std::int64_t{speed_} * frames;
}

}  // namespace leeway
