#include "games/profile/enemies.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "games/enemy_limit.hpp"

namespace leeway {
namespace {

constexpr unsigned flies_left = 0x4000;
constexpr unsigned flies_right = 0x8000;
static_assert(max_level_enemies <= flies_left);

/// How far outside the view an enemy wakes, and how far outside it is gone.
constexpr Fixed waking_margin = 3 * one_tile / 2;
constexpr Fixed leaving_margin = 4 * one_tile;

int spawn_number(AwakeEnemies::Enemy enemy) {
  return static_cast<int>(enemy.id % flies_left);
}

/// 0 for anything but a shot.
int shot_direction(AwakeEnemies::Enemy enemy) {
  if (enemy.id < flies_left) return 0;
  return enemy.id < flies_right ? -1 : 1;
}

Fixed middle_of(const Spawn& spawn) {
  return edge_of(spawn.cell.col) + spawn.width * one_tile / 2;
}

std::uint16_t next_in_cycle(int age, int frames) {
  return static_cast<std::uint16_t>(age + 1 == frames ? 0 : age + 1);
}

}  // namespace

std::vector<AwakeEnemies::Enemy> AwakeEnemies::all() const {
  std::vector<Enemy> enemies(slots.begin(), slots.begin() + count);
  for (const char32_t word : crowd.words()) enemies.push_back(std::bit_cast<Enemy>(word));
  return enemies;
}

Enemies::Enemies(const Terrain& terrain, const Mechanics& rules)
    : terrain_(terrain),
      rules_(rules),
      plant_frames_((rules.plant_height + rules.plant_speed - 1) / rules.plant_speed) {
  if (rules.enemies == 0) return;
  const std::span<const Spawn> spawns = terrain.level().spawns();
  check_enemy_count(std::ssize(spawns));
  spawns_.assign(spawns.begin(), spawns.end());
  std::ranges::stable_sort(spawns_, {}, middle_of);
  tracks_.reserve(spawns_.size());
  for (const Spawn& spawn : spawns_) {
    tracks_.emplace_back(spawn, terrain.level());
    middles_.push_back(middle_of(spawn));
  }
}

AwakeEnemies Enemies::start(Fixed player_x) const {
  AwakeEnemies awake;
  wake(awake, player_x);
  keep_crowd(awake);
  return awake;
}

void Enemies::admit(AwakeEnemies& awake, Enemy enemy) const {
  if (awake.count < std::ssize(awake.slots)) {
    awake.slots.at(awake.count++) = enemy;
  } else {
    [[clang::noinline]] crowd_.push_back(std::bit_cast<char32_t>(enemy));
  }
}

void Enemies::keep_crowd(AwakeEnemies& awake) const {
  awake.crowd = InternedList(crowd_);
  crowd_.clear();
}

const Spawn& Enemies::spawn_of(Enemy enemy) const {
  return spawns_[spawn_number(enemy)];
}

EntityKind Enemies::kind_of(Enemy enemy) const {
  return shot_direction(enemy) == 0 ? spawn_of(enemy).kind : EntityKind::Shot;
}

Fixed Enemies::view_centre(Fixed player_x) const {
  const Fixed half_view = rules_.view_width / 2;
  return std::max(std::min(player_x, edge_of(terrain_.level().width()) - half_view), half_view);
}

void Enemies::wake(AwakeEnemies& awake, Fixed player_x) const {
  // A level that wraps has no far side, so all of it is in view.
  const Fixed reach = terrain_.level().wraps() ? edge_of(terrain_.level().width())
                                               : rules_.view_width / 2 + waking_margin;
  const auto move_to = [&](std::uint16_t& bound, Fixed x) {
    while (bound > 0 && middles_[bound - 1] >= x) --bound;
    while (bound < middles_.size() && middles_[bound] < x) ++bound;
  };
  const AwakeEnemies::Spawns before = awake.near;
  const Fixed centre = terrain_.level().wraps() ? 0 : view_centre(player_x);
  move_to(awake.near.begin, centre - reach);
  move_to(awake.near.end, centre + reach);
  if (awake.near == before) return;

  for (std::uint16_t spawn = awake.near.begin; spawn < awake.near.end; ++spawn) {
    const bool is_awake = spawns_[spawn].is_fixture() ? before.has(spawn) : awake.met.has(spawn);
    if (!is_awake) admit(awake, {.id = spawn});
  }
  // A teleporter can pass some by, which must still wake when they are met.
  const bool has_leapt = awake.near.begin > awake.met.end || awake.near.end < awake.met.begin;
  if (awake.met.begin == awake.met.end || has_leapt) awake.met = awake.near;
  awake.met = {std::min(awake.met.begin, awake.near.begin),
               std::max(awake.met.end, awake.near.end)};
}

Fixed Enemies::offset_to(Fixed x, Enemy fixture) const {
  return x - terrain_.nearest_copy(middles_[fixture.id], x);
}

/// A cycle rises, waits outside, sinks and waits inside.
Fixed Enemies::plant_height(int age) const {
  const int until_sunk = 2 * plant_frames_ + rules_.plant_wait - age;
  const int frames_risen = std::clamp(std::min(age, until_sunk), 0, plant_frames_);
  return std::min(frames_risen * rules_.plant_speed, rules_.plant_height);
}

[[gnu::always_inline]] Box Enemies::roamer_box(Enemy enemy, Fixed beside_x) const {
  const Spawn& spawn = spawn_of(enemy);
  if (const int direction = shot_direction(enemy); direction != 0) {
    const Fixed x = middle_of(spawn) + direction * (one_tile / 2 + enemy.age * rules_.shot_speed);
    return Box::standing(x, shot_feet(spawn, rules_), rules_.enemy_width, rules_.enemy_height);
  }
  const Track::Place place = tracks_[enemy.id].at(enemy.age, terrain_, rules_);
  return Box::standing(terrain_.nearest_copy(place.x, beside_x), place.feet, rules_.enemy_width,
                       height_of(spawn.kind, rules_));
}

std::optional<Box> Enemies::box_of(Enemy enemy, Fixed beside_x) const {
  const EntityKind kind = kind_of(enemy);
  if (kind == EntityKind::Cannon) return std::nullopt;
  if (kind != EntityKind::Plant) return roamer_box(enemy, beside_x);
  const Fixed height = plant_height(enemy.age);
  if (height == 0) return std::nullopt;
  return Box::standing(terrain_.nearest_copy(middles_[enemy.id], beside_x),
                       edge_of(spawn_of(enemy).cell.row), rules_.enemy_width, height);
}

bool Enemies::has_left(Enemy enemy, const Box& box, Fixed view_centre) const {
  const Level& level = terrain_.level();
  if (enemy.age >= longest_enemy_life || box.top > edge_of(level.height())) return true;
  if (!level.wraps()) {
    const Fixed from_centre = std::abs(box.middle() - view_centre);
    return from_centre > rules_.view_width / 2 + leaving_margin;
  }
  return kind_of(enemy) == EntityKind::Shot && (box.right < 0 || box.left > edge_of(level.width()));
}

/// Returns whether it stays awake.
[[gnu::always_inline]] bool Enemies::advance_roamer(Enemy& enemy, const Moment& moment,
                                                    Contact& contact) const {
  ++enemy.age;
  const Box box = roamer_box(enemy, moment.player_x);
  if (has_left(enemy, box, moment.view_centre)) return false;
  if (!box.overlaps(moment.player)) return true;

  const bool is_from_above =
      moment.player.bottom > moment.feet_before && moment.feet_before < box.bottom;
  if (is_from_above && kind_of(enemy) != EntityKind::Spiked) {
    contact.stomped_top = box.top;
    return false;
  }
  contact.is_fatal = true;
  return true;
}

void Enemies::advance_plant(Enemy& plant, const Moment& moment, Contact& contact) const {
  if (plant.age == 0 && std::abs(offset_to(moment.player_x, plant)) <= rules_.plant_shyness) return;
  plant.age = next_in_cycle(plant.age, 2 * (plant_frames_ + rules_.plant_wait));
  const std::optional<Box> box = box_of(plant, moment.player_x);
  if (box && box->overlaps(moment.player)) contact.is_fatal = true;
}

/// Returns whether it stays awake.
bool Enemies::advance_one(Enemy& enemy, AwakeEnemies::Spawns near, const Moment& moment,
                          Contact& contact) const {
  const EntityKind kind = kind_of(enemy);
  if (kind != EntityKind::Plant && kind != EntityKind::Cannon)
    return advance_roamer(enemy, moment, contact);
  if (!near.has(enemy.id)) return false;
  if (kind == EntityKind::Plant) {
    advance_plant(enemy, moment, contact);
    return true;
  }
  enemy.age = next_in_cycle(enemy.age, rules_.shot_interval);
  if (enemy.age == firing_age()) {
    const unsigned way = offset_to(moment.player_x, enemy) < 0 ? flies_left : flies_right;
    [[clang::noinline]] shots_.push_back({.id = static_cast<std::uint16_t>(enemy.id | way)});
  }
  return true;
}

[[gnu::noinline]] void Enemies::advance_crowd(AwakeEnemies& awake, const Moment& moment,
                                              Contact& contact) const {
  for (const char32_t word : awake.crowd.words()) {
    auto enemy = std::bit_cast<Enemy>(word);
    if (advance_one(enemy, awake.near, moment, contact)) admit(awake, enemy);
  }
}

[[gnu::flatten]] Contact Enemies::advance(AwakeEnemies& awake, const Box& player,
                                          Fixed feet_before) const {
  if (spawns_.empty() || (awake.is_imagined != 0 && awake.count == 0)) return {};
  Contact contact;
  const Fixed player_x = player.middle();
  const Moment moment{player, feet_before, player_x, view_centre(player_x)};

  // Those that stay are admitted again, and so close ranks.
  for (Enemy& slot : std::span(awake.slots).first(std::exchange(awake.count, 0))) {
    Enemy enemy = std::exchange(slot, {});
    if (advance_one(enemy, awake.near, moment, contact)) admit(awake, enemy);
  }
  const bool was_crowded = awake.crowd != InternedList();
  if (was_crowded) advance_crowd(awake, moment, contact);
  for (const Enemy shot : shots_) admit(awake, shot);
  shots_.clear();
  if (awake.is_imagined == 0) wake(awake, player_x);
  if (was_crowded || !crowd_.empty()) keep_crowd(awake);
  // Reading back whole what was just written by the byte stalls the processor.
  if (!contact.is_fatal && !contact.stomped_top) return {};
  return contact;
}

bool Enemies::is_close(const AwakeEnemies& awake, const Box& player) const {
  constexpr Fixed margin = 3 * one_tile;
  const Box around{player.left - margin, player.top, player.right + margin, player.bottom + margin};
  return awake.any_of([&](Enemy enemy) {
    const std::optional<Box> box = box_of(enemy, player.left);
    return box && box->overlaps(around);
  });
}

Actor Enemies::actor_of(Enemy enemy, const Box& box) const {
  Actor actor = make_actor(kind_of(enemy), enemy.id, box);
  actor.has_wings = spawn_of(enemy).has_wings;
  if (actor.kind == EntityKind::Shot) {
    actor.facing = shot_direction(enemy);
  } else if (actor.kind != EntityKind::Plant && enemy.age > 0) {
    Track& track = tracks_[enemy.id];
    const Fixed x = track.at(enemy.age, terrain_, rules_).x;
    actor.facing = x > track.at(enemy.age - 1, terrain_, rules_).x ? 1 : -1;
  }
  return actor;
}

void Enemies::add_actors(const AwakeEnemies& awake, Sleepers sleepers,
                         std::vector<Actor>& actors) const {
  const auto add = [&](Enemy enemy, bool is_asleep) {
    if (const std::optional<Box> box = box_of(enemy, edge_of(terrain_.level().width()) / 2)) {
      actors.push_back(actor_of(enemy, *box));
      actors.back().is_asleep = is_asleep;
    }
  };
  for (const Enemy enemy : awake.all()) add(enemy, false);
  if (sleepers == Sleepers::LeftOut) return;
  for (std::uint16_t spawn = 0; std::cmp_less(spawn, spawns_.size()); ++spawn) {
    if (!spawns_[spawn].is_fixture() && !awake.met.has(spawn)) add({.id = spawn}, true);
  }
}

}  // namespace leeway
