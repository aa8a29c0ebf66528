#include "analysis/difficulty/stretch.hpp"

#include <algorithm>
#include <bit>
#include <tuple>

#include "analysis/difficulty/crop.hpp"
#include "analysis/difficulty/gates.hpp"
#include "core/base/random.hpp"

namespace leeway {
namespace {

/// In columns: how far outside the view an enemy may be awake.
constexpr int waking_cols = 2;

int half_view_cols(const Profile& profile) {
  return profile.has_enemies() ? (profile.facts.view_width / 2 + one_tile - 1) / one_tile : 0;
}

/// Just past the finish line, or past the last enemy that wakes before the cut.
int end_after(const Cut& cut, const AnyGame& game) {
  const int seen = cut.col() + half_view_cols(game.profile()) + waking_cols;
  int end = cut.col() + run_out + 1;
  for (const Spawn& spawn : game.level().spawns()) {
    if (game.profile().has_enemies() && spawn.cell.col < seen)
      end = std::max(end, spawn.cell.col + spawn.width + 1);
  }
  return std::min(end, game.level().width());
}

}  // namespace

std::uint64_t Stretch::content_hash() const {
  std::uint64_t hash = 0;
  const auto mix = [&](auto... values) {
    ((hash = Random(hash, static_cast<std::uint64_t>(values)).next()), ...);
  };
  for (const Tile tile : course.level->tiles()) mix(profile.acts_as(tile));
  for (const Spawn& spawn : course.level->spawns()) mix(spawn.kind, spawn.cell.col, spawn.cell.row);
  return hash;
}

bool Stretch::operator==(const Stretch& other) const {
  const auto all_of = [](const Stretch& stretch) {
    const auto& [level, start, goal, keys] = stretch.course;
    return std::tie(start, goal, keys, stretch.first_col, stretch.end_col, stretch.level_sections,
                    stretch.budget, *level, stretch.profile);
  };
  return all_of(*this) == all_of(other) && course.level->symbols() == other.course.level->symbols();
}

Stretch stretch_between(const AnyGame& game, std::optional<Cut> from, std::optional<Cut> to,
                        std::int64_t budget) {
  Stretch stretch{.course = game.course(), .profile = game.profile(), .budget = budget};
  if (!from && !to) return stretch;

  Course& course = stretch.course;
  // Rounded, so that a few columns more or less leave the stretches as they were.
  const auto sections = static_cast<unsigned>((course.goal.col - course.start.col) / section_tiles);
  stretch.level_sections = std::bit_floor(std::max(sections + sections / 2, 1U));
  // The view stops at the level's side, so without the wall it would begin too far ahead.
  const int walled = from ? half_view_cols(game.profile()) : 0;
  const int first = from ? from->foothold.col - 1 : 0;
  const int end = to ? end_after(*to, game) : game.level().width();
  const int shift = walled - first;
  course.level = std::make_shared<const Level>(crop(game.level(), first, end, walled));
  if (from) {
    course.start = from->foothold;
    stretch.first_col = from->col() + shift;
  }
  if (to) {
    course.goal = {.col = to->col() + run_out};
    stretch.end_col = to->col() + shift;
  }
  course.start.col += shift;
  course.goal.col += shift;
  const int cols =
      stretch.end_col.value_or(course.goal.col) - stretch.first_col.value_or(course.start.col);
  stretch.budget = budget / *stretch.level_sections * cols / section_tiles;
  return stretch;
}

}  // namespace leeway
