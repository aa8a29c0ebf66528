#include "games/enemies.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace leeway {
namespace {

constexpr unsigned flies_left = 0x4000;
constexpr unsigned flies_right = 0x8000;
static_assert(max_level_enemies <= flies_left);

/// How far outside the view an enemy wakes, and how far outside it is gone.
constexpr Fixed waking_margin = 3 * one_tile / 2;
constexpr Fixed leaving_margin = 4 * one_tile;

int spawn_number(Crowd::Member member) {
  return static_cast<int>(member.id % flies_left);
}

/// 0 for anything but a shot.
int shot_direction(Crowd::Member member) {
  if (member.id < flies_left) return 0;
  return member.id < flies_right ? -1 : 1;
}

Fixed middle_of(const Spawn& spawn) {
  return edge_of(spawn.cell.col) + spawn.width * one_tile / 2;
}

std::uint16_t next_in_cycle(int age, int frames) {
  return static_cast<std::uint16_t>(age + 1 == frames ? 0 : age + 1);
}

void admit(Crowd& crowd, Crowd::Member member) {
  if (crowd.count < max_awake_enemies) {
    crowd.members.at(crowd.count++) = member;
  } else {
    crowd.has_overflowed = 1;
  }
}

}  // namespace

Enemies::Enemies(const Terrain& terrain, const Mechanics& rules)
    : terrain_(terrain),
      rules_(rules),
      plant_frames_((rules.plant_height + rules.plant_speed - 1) / rules.plant_speed) {
  if (rules.enemies == 0) return;
  const std::span<const Spawn> spawns = terrain.level().spawns();
  if (spawns.size() > max_level_enemies) {
    throw InputError(ErrorCode::OverLimit,
                     fmt::format("the level has {} enemies, over the limit of {}",
                                 with_commas(std::ssize(spawns)), with_commas(max_level_enemies)));
  }
  spawns_.assign(spawns.begin(), spawns.end());
  std::ranges::stable_sort(spawns_, {}, middle_of);
  tracks_.reserve(spawns_.size());
  for (const Spawn& spawn : spawns_) {
    tracks_.emplace_back(spawn);
    middles_.push_back(middle_of(spawn));
  }
}

Crowd Enemies::start(Fixed player_x) const {
  Crowd crowd;
  wake(crowd, player_x);
  return crowd;
}

const Spawn& Enemies::spawn_of(Member member) const {
  return spawns_[spawn_number(member)];
}

EntityKind Enemies::kind_of(Member member) const {
  return shot_direction(member) == 0 ? spawn_of(member).kind : EntityKind::Shot;
}

Fixed Enemies::view_centre(Fixed player_x) const {
  const Fixed half_view = rules_.view_width / 2;
  return std::max(std::min(player_x, edge_of(terrain_.level().width()) - half_view), half_view);
}

void Enemies::wake(Crowd& crowd, Fixed player_x) const {
  // A level that wraps has no far side, so all of it is in view.
  const Fixed reach = terrain_.level().wraps() ? edge_of(terrain_.level().width())
                                               : rules_.view_width / 2 + waking_margin;
  const auto move_to = [&](std::uint16_t& bound, Fixed x) {
    while (bound > 0 && middles_[bound - 1] >= x) --bound;
    while (bound < middles_.size() && middles_[bound] < x) ++bound;
  };
  const Crowd::Spawns before = crowd.near;
  const Fixed centre = terrain_.level().wraps() ? 0 : view_centre(player_x);
  move_to(crowd.near.begin, centre - reach);
  move_to(crowd.near.end, centre + reach);
  if (crowd.near == before) return;

  for (std::uint16_t spawn = crowd.near.begin; spawn < crowd.near.end; ++spawn) {
    const bool is_awake = spawns_[spawn].is_fixture() ? before.has(spawn) : crowd.met.has(spawn);
    if (!is_awake) admit(crowd, {.id = spawn});
  }
  if (crowd.met.begin == crowd.met.end) crowd.met = crowd.near;
  crowd.met = {std::min(crowd.met.begin, crowd.near.begin),
               std::max(crowd.met.end, crowd.near.end)};
}

Fixed Enemies::offset_to(Fixed x, Member fixture) const {
  return x - terrain_.nearest_copy(middles_[fixture.id], x);
}

/// A cycle rises, waits outside, sinks and waits inside.
Fixed Enemies::plant_height(int age) const {
  const int until_sunk = 2 * plant_frames_ + rules_.plant_wait - age;
  const int frames_risen = std::clamp(std::min(age, until_sunk), 0, plant_frames_);
  return std::min(frames_risen * rules_.plant_speed, rules_.plant_height);
}

Box Enemies::roamer_box(Member member, Fixed beside_x) const {
  const Spawn& spawn = spawn_of(member);
  if (const int direction = shot_direction(member); direction != 0) {
    const Fixed x = middle_of(spawn) + direction * (one_tile / 2 + member.age * rules_.shot_speed);
    return Box::standing(x, shot_feet(spawn, rules_), rules_.enemy_width, rules_.enemy_height);
  }
  const Track::Place place = tracks_[member.id].at(member.age, terrain_, rules_);
  return Box::standing(terrain_.nearest_copy(place.x, beside_x), place.feet, rules_.enemy_width,
                       height_of(spawn.kind, rules_));
}

std::optional<Box> Enemies::box_of(Member member, Fixed beside_x) const {
  const EntityKind kind = kind_of(member);
  if (kind == EntityKind::Cannon) return std::nullopt;
  if (kind != EntityKind::Plant) return roamer_box(member, beside_x);
  const Fixed height = plant_height(member.age);
  if (height == 0) return std::nullopt;
  return Box::standing(terrain_.nearest_copy(middles_[member.id], beside_x),
                       edge_of(spawn_of(member).cell.row), rules_.enemy_width, height);
}

bool Enemies::has_left(Member member, const Box& box, Fixed view_centre) const {
  const Level& level = terrain_.level();
  if (member.age >= longest_enemy_life || box.top > edge_of(level.height())) return true;
  if (!level.wraps()) {
    const Fixed from_centre = std::abs(box.middle() - view_centre);
    return from_centre > rules_.view_width / 2 + leaving_margin;
  }
  return kind_of(member) == EntityKind::Shot &&
         (box.right < 0 || box.left > edge_of(level.width()));
}

/// Returns whether it stays awake.
bool Enemies::advance_roamer(Member& member, const Moment& moment, Contact& contact) const {
  ++member.age;
  const Box box = roamer_box(member, moment.player_x);
  if (has_left(member, box, moment.view_centre)) return false;
  if (!box.overlaps(moment.player)) return true;

  const bool is_from_above =
      moment.player.bottom > moment.feet_before && moment.feet_before < box.bottom;
  if (is_from_above && kind_of(member) != EntityKind::Spiked) {
    contact.stomped_top = box.top;
    return false;
  }
  contact.is_fatal = true;
  return true;
}

void Enemies::advance_plant(Member& plant, const Moment& moment, Contact& contact) const {
  if (plant.age == 0 && std::abs(offset_to(moment.player_x, plant)) <= rules_.plant_shyness) return;
  plant.age = next_in_cycle(plant.age, 2 * (plant_frames_ + rules_.plant_wait));
  const std::optional<Box> box = box_of(plant, moment.player_x);
  if (box && box->overlaps(moment.player)) contact.is_fatal = true;
}

void Enemies::fire_cannons(Crowd& crowd, Fixed player_x) const {
  for (const Member member : crowd.awake()) {
    if (kind_of(member) != EntityKind::Cannon || member.age != firing_age()) continue;
    const unsigned way = offset_to(player_x, member) < 0 ? flies_left : flies_right;
    admit(crowd, {.id = static_cast<std::uint16_t>(member.id | way)});
  }
}

[[gnu::flatten]] Contact Enemies::advance(Crowd& crowd, const Box& player,
                                          Fixed feet_before) const {
  Contact contact;
  if (spawns_.empty()) return contact;
  const Fixed player_x = player.middle();
  const Moment moment{player, feet_before, player_x, view_centre(player_x)};

  // Those that stay are admitted again, and so close ranks.
  bool has_shots = false;
  for (Member& slot : std::span(crowd.members).first(std::exchange(crowd.count, 0))) {
    Member member = std::exchange(slot, {});
    const EntityKind kind = kind_of(member);
    if (kind != EntityKind::Plant && kind != EntityKind::Cannon) {
      if (!advance_roamer(member, moment, contact)) continue;
    } else if (!crowd.near.has(member.id)) {
      continue;
    } else if (kind == EntityKind::Plant) {
      advance_plant(member, moment, contact);
    } else {
      member.age = next_in_cycle(member.age, rules_.shot_interval);
      has_shots |= member.age == firing_age();
    }
    admit(crowd, member);
  }
  if (has_shots) fire_cannons(crowd, player_x);
  wake(crowd, player_x);
  return contact;
}

bool Enemies::is_close(const Crowd& crowd, const Box& player) const {
  constexpr Fixed margin = 3 * one_tile;
  const Box around{player.left - margin, player.top, player.right + margin, player.bottom + margin};
  return std::ranges::any_of(crowd.awake(), [&](Member member) {
    const std::optional<Box> box = box_of(member, player.left);
    return box && box->overlaps(around);
  });
}

Actor Enemies::actor_of(Member member, const Box& box) const {
  Actor actor = make_actor(kind_of(member), member.id, box);
  actor.has_wings = spawn_of(member).has_wings;
  if (actor.kind == EntityKind::Shot) {
    actor.facing = shot_direction(member);
  } else if (actor.kind != EntityKind::Plant && member.age > 0) {
    Track& track = tracks_[member.id];
    const Fixed x = track.at(member.age, terrain_, rules_).x;
    actor.facing = x > track.at(member.age - 1, terrain_, rules_).x ? 1 : -1;
  }
  return actor;
}

void Enemies::add_actors(const Crowd& crowd, std::vector<Actor>& actors) const {
  const auto add = [&](Member member, bool is_asleep) {
    if (const std::optional<Box> box = box_of(member, edge_of(terrain_.level().width()) / 2)) {
      actors.push_back(actor_of(member, *box));
      actors.back().is_asleep = is_asleep;
    }
  };
  for (const Member member : crowd.awake()) add(member, false);
  for (std::uint16_t spawn = 0; std::cmp_less(spawn, spawns_.size()); ++spawn) {
    if (!spawns_[spawn].is_fixture() && !crowd.met.has(spawn)) add({.id = spawn}, true);
  }
}

}  // namespace leeway
