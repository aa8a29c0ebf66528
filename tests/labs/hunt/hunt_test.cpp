#include "analysis/playback/hunt.hpp"

#include <algorithm>

#include "core/level/sight.hpp"
#include "labs/hunt/floor_plan.hpp"
#include "labs/hunt/walkers.hpp"
#include "support/checks.hpp"
#include "support/fixtures.hpp"
#include "support/generators.hpp"

namespace leeway::test {
namespace {

Course office() {
  return course_of(project_file("levels/office.txt"));
}

struct Played {
  Hunt hunt;
  std::vector<Activity> activities;
};

Played play(const Course& course, HunterKind kind, std::uint64_t coin_seed,
            int frames = max_hunt_frames) {
  Played played{Hunt(course, coin_seed)};
  const auto hunter =
      make_hunter(kind, *course.level, habits_of(walker_styles[0], *course.level, 0), 7);
  while (!played.hunt.is_over() && played.hunt.frames() < frames) {
    const HunterAction action = hunter->decide(played.hunt);
    played.hunt.play(action.move);
    played.activities.push_back(action.activity);
  }
  return played;
}

}  // namespace

TEST_CASE("sight is a cone that walls cut off") {
  const Course course = course_of("...........\n.....S..#..\n.........G.\n");
  const std::vector<Cell> seen = cells_in_sight(*course.level, {5.5, 1.5}, {1, 0});
  CHECK(std::ranges::contains(seen, Cell{8, 0}));
  CHECK(std::ranges::contains(seen, Cell{8, 1}));
  CHECK(std::ranges::contains(seen, Cell{4, 1}));
  CHECK(!std::ranges::contains(seen, Cell{10, 1}));
  CHECK(!std::ranges::contains(seen, Cell{1, 1}));
}

TEST_CASE("the office has ten rooms round a foyer") {
  const FloorPlan plan(*office().level);
  CHECK(plan.room_count() == 11);
  CHECK(plan.foyer() == plan.room_at({20, 11}));
  CHECK(std::ranges::count_if(
            plan.doorways(), [&](const Doorway& door) { return door.touches(plan.foyer()); }) == 6);
  CHECK(FloorPlan(*course_of("######\nS....G\n######\n").level).doorways().empty());
}

TEST_CASE("the roamer wins with all its habits, and each coin appears out of sight") {
  std::vector<Activity> activities;
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    const Played played = play(office(), HunterKind::Roamer, seed);
    const Hunt& hunt = played.hunt;
    CHECK(hunt.coins_taken(hunt.frames()) == hunt_coins);
    CHECK(hunt.coverage(hunt.frames()) > 0.95);
    for (const HuntedCoin& coin : hunt.coins()) {
      const std::vector<Cell> seen = cells_in_sight(
          hunt.level(), hunt.trail().positions[coin.appeared], hunt.facings()[coin.appeared]);
      CHECK(!std::ranges::contains(seen, coin.cell));
    }
    activities.insert(activities.end(), played.activities.begin(), played.activities.end());
  }
  for (const Activity activity :
       {Activity::Scanning, Activity::Glancing, Activity::Peeking, Activity::Dashing}) {
    CHECK(std::ranges::contains(activities, activity));
  }
}

TEST_CASE("the roamer cannot tell where a coin is until it sees it") {
  const Hunt one = play(office(), HunterKind::Roamer, 0).hunt;
  const Hunt other = play(office(), HunterKind::Roamer, 1).hunt;
  REQUIRE(one.coins().front().cell != other.coins().front().cell);
  const int blind = std::min(one.coins().front().spotted, other.coins().front().spotted);
  REQUIRE(blind > 100);
  CHECK(std::ranges::equal(std::span(one.trail().positions).first(blind),
                           std::span(other.trail().positions).first(blind)));
}

TEST_CASE("the roamer sees more of the office than a random walker in the same time") {
  constexpr int frames = 1200;
  CHECK(play(office(), HunterKind::Roamer, 0, frames).hunt.coverage(frames) >
        1.5 * play(office(), HunterKind::RandomWalker, 0, frames).hunt.coverage(frames));
}

TEST_CASE("the roamer finds every coin on any map that has room for a hunt") {
  check_property([] {
    const Course course = any_top_down_course();
    if (refusal([&] { std::ignore = Hunt(course, 0); }) != "accepted") return;
    RC_ASSERT(play(course, HunterKind::Roamer, any_between(0, 1000)).hunt.is_won());
  });
}

TEST_CASE("a map that is too small or too large for a hunt is refused") {
  const auto refusal_of = [](const std::string& text) {
    return refusal([&] { std::ignore = Hunt(course_of(text), 0); });
  };
  check_contains(refusal_of("S..G\n....\n"), "at least 16 tiles");
  const std::string row = std::string(5000, '.');
  check_contains(refusal_of("S" + row + "\n" + row + "G\n"), "limit of 10,000");
}

}  // namespace leeway::test
