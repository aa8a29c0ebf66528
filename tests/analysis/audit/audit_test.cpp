#include "engine/design/audit.hpp"

#include <algorithm>

#include "analysis/audit/faults.hpp"
#include "analysis/playback/tally.hpp"
#include "support/fixtures.hpp"
#include "support/generators.hpp"
#include "support/setups.hpp"

namespace leeway::test {
namespace {

Audit audit(const std::string& rows, const SetupOptions& options = {}) {
  return finish(start_audit({setup_of("Leeway level, version 1\n" + rows, options)}));
}

/// "3,4! 5,6", where the mark means proved.
std::string places(const std::vector<FaultPlace>& faults) {
  std::string text;
  for (const FaultPlace& fault : faults) {
    text += (text.empty() ? "" : " ") + cell_text({fault.col, fault.row});
    if (fault.proved) text += '!';
  }
  return text;
}

constexpr const char* well_level = R"(
------o-------------
--------------------
--------------------
--------------------
--------------------
--------------------
---------------XXX--
---o-----------XoX--
-M-------------XXX-F
XXXXXXXX--XXXXXXXXXX
XXXXXXXX--XXXXXXXXXX
XXXXXXXX--XXXXXXXXXX
XXXXXXXX--XXXXXXXXXX
XXXXXXXX--XXXXXXXXXX
XXXXXXXX--XXXXXXXXXX
XXXXXXXXo-XXXXXXXXXX
XXXXXXXXXXXXXXXXXXXX
)";

TEST_CASE("a high coin, a sealed coin and a deep well with a coin in it are faults") {
  const Audit result = audit(well_level);
  CHECK(result.pickups == 4);
  CHECK(places(result.unreachable_pickups) == "6,0! 16,7!");
  CHECK(places(result.fatal_pickups) == "8,15");
  CHECK(result.goal_reached == true);
  REQUIRE(result.dead_ends.size() == 1);
  CHECK(result.dead_ends[0].row == 15);
  CHECK(result.dead_ends[0].floor.value().size() == 2);
  CHECK(result.dead_ends[0].proved == true);
}

TEST_CASE("the faults depend on the physics") {
  const Audit result = audit(well_level, {find_profile("acrobat"), {{"air_jumps", "2"}}});
  CHECK(places(result.unreachable_pickups) == "16,7!");
  CHECK(result.dead_ends.empty());
}

TEST_CASE("a well is a dead end exactly when the goal cannot be reached from its floor") {
  for (const char* const physics : {"nes", "double-jump"}) {
    for (const int width : {1, 3}) {
      for (int depth = 4; depth <= 6; ++depth) {
        std::string rows = "-M" + std::string(width + 3, '-') + "F\n";
        for (int row = 0; row < depth; ++row) rows += "XXX" + std::string(width, '-') + "XXX\n";
        rows += std::string(width + 6, 'X') + '\n';
        const Audit escape =
            audit(rows, {.physics = find_profile(physics), .start = StartPlace{3, depth}});
        INFO(physics, " ", width, " by ", depth);
        CHECK(audit(rows, {find_profile(physics)}).dead_ends.empty() == escape.goal_reached);
      }
    }
  }
}

TEST_CASE("a ladder or a lift is a way out") {
  std::string with_ladder = well_level;
  for (int row = 9; row <= 15; ++row) with_ladder[1 + 21 * row + 9] = 'H';
  CHECK(audit(with_ladder).dead_ends.empty());
  CHECK(audit("platform: from=8,14 to=8,9 width=2 seconds=6\n" + std::string(well_level))
            .dead_ends.empty());
}

TEST_CASE("a pit that kills is no dead end, and a ledge above one that it cannot be left from is") {
  const std::string sky = "-M---------F\nXXXXX---XXXX\n";
  std::string shaft;
  for (int row = 0; row < 7; ++row) shaft += "XXXXX---XXXX\n";
  CHECK(audit(sky + shaft).dead_ends.empty());
  CHECK(places(audit(sky + shaft + "XXXXXX--XXXX\n").dead_ends) == "5,8!");
}

TEST_CASE("a way that needs a bounce off an enemy is found, and clears what lies before it") {
  const Setup setup = setup_of(project_file("tests/courses/mechanics/stomp.txt"));
  CHECK(finish(start_audit({setup})).dead_ends.empty());
}

TEST_CASE("a level too large to explore claims only what is proved") {
  const Audit result = audit(well_level, {.budget = 1000});
  CHECK(result.complete == false);
  CHECK(places(result.unreachable_pickups) == "6,0! 16,7!");
}

TEST_CASE("no run ever takes a pickup that is proved out of reach") {
  check_property([] {
    Course course = any_rugged_course();
    const Level& level = *course.level;
    std::vector<Tile> tiles(level.tiles().begin(), level.tiles().end());
    std::ranges::replace(tiles, Tile::Air, Tile::Coin);
    course.level = std::make_shared<const Level>(level.width(), tiles);
    const Profile& profile = find_profile(any_between(0, 1) == 0 ? "nes" : "double-jump");
    const AnyGame game = make_game(course, profile);
    const Tally tally = take_tally(game, any_mashing(profile.buttons), 600);
    for (const Fault& pickup : judge_pickups(course, profile)) {
      const bool is_taken =
          std::ranges::contains(tally.coins, pickup.cells.front(), &TakenCoin::cell);
      RC_ASSERT(!(pickup.is_proved && is_taken));
    }
  });
}

}  // namespace
}  // namespace leeway::test
