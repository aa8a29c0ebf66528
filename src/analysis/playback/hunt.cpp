#include "analysis/playback/hunt.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/level/sight.hpp"

namespace leeway {
namespace {

/// Sight is the dearest part of a frame, and changes little in three.
constexpr int frames_a_look = 3;
/// In tiles.
constexpr double grasp = 0.65;
constexpr std::size_t least_floor = 16;

std::vector<Cell> floor_of(const Course& course) {
  const Level& level = *course.level;
  if (std::ssize(level.tiles()) > max_hunt_tiles) {
    throw InputError(
        ErrorCode::OverLimit,
        fmt::format("the map has {}, over the coin hunt's limit of {}",
                    counted(std::ssize(level.tiles()), "tile"), with_commas(max_hunt_tiles)));
  }
  std::vector<Cell> floor =
      flood(level, course.start, [&](Cell cell) { return !level.blocks(cell); });
  if (floor.size() < least_floor) {
    throw InputError(
        ErrorCode::Unsupported,
        fmt::format("a coin hunt needs at least {} tiles within reach of the start", least_floor));
  }
  return floor;
}

}  // namespace

Course without_goal(Course course) {
  course.goal = {.col = course.level->width() + 1};
  return course;
}

Hunt::Hunt(const Course& course, std::uint64_t seed)
    : game_(make_game(without_goal(course), find_profile(hunt_physics))),
      state_(game_.start()),
      random_(seed, 0),
      floor_(floor_of(course)),
      trail_{{position_in_tiles(game_, state_)}},
      facings_{{1, 0}},
      first_seen_(level(), never),
      last_seen_(level(), -1) {
  place_coin();
}

void Hunt::play(const HuntMove& move) {
  hold(game_, state_, move.held);
  const Cell walk{move.held.direction(Button::Left, Button::Right),
                  move.held.direction(Button::Up, Button::Down)};
  const Cell gaze = move.gaze == Cell{} ? walk : move.gaze;
  for (int frame = 0; frame < move.frames && !is_over(); ++frame) {
    game_.advance(state_);
    trail_.positions.push_back(position_in_tiles(game_, state_));
    facings_.push_back(turned_toward(facings_.back(), {1.0 * gaze.col, 1.0 * gaze.row}));
    if (frames() % frames_a_look == 0) look();

    HuntedCoin& coin = coins_.back();
    if (last_seen(coin.cell) > coin.appeared) coin.spotted = std::min(coin.spotted, frames());
    if (distance(trail_.positions.back(), middle_of(coin.cell)) > grasp) continue;
    coin.spotted = std::min(coin.spotted, frames());
    coin.taken = frames();
    if (coins_.size() < hunt_coins) place_coin();
  }
}

int Hunt::coins_taken(int frame) const {
  return static_cast<int>(
      std::ranges::count_if(coins_, [&](const HuntedCoin& coin) { return coin.taken <= frame; }));
}

double Hunt::coverage(int frame) const {
  const auto seen =
      std::ranges::count_if(floor_, [&](Cell cell) { return first_seen(cell) <= frame; });
  return static_cast<double>(seen) / static_cast<double>(floor_.size());
}

void Hunt::look() {
  for (const Cell cell : cells_in_sight(level(), trail_.positions.back(), facings_.back())) {
    first_seen_.set(cell, std::min(first_seen(cell), frames()));
    last_seen_.set(cell, frames());
  }
}

void Hunt::place_coin() {
  look();
  std::vector<Cell> places;
  std::ranges::copy_if(floor_, std::back_inserter(places), [&](Cell place) {
    return last_seen(place) != frames() && level().at(place) != Tile::Water;
  });
  if (places.empty()) std::ranges::remove_copy(floor_, std::back_inserter(places), cell());
  const Cell place = places[random_.below(static_cast<int>(places.size()))];
  coins_.push_back({.cell = place, .appeared = frames()});
}

}  // namespace leeway
