#include "analysis/player/style.hpp"

#include <algorithm>

#include "analysis/player/simulated_plays.hpp"
#include "support/checks.hpp"
#include "support/fixtures.hpp"

namespace leeway::test {
namespace {

Route on_the_flat(const Style& style, std::string_view physics) {
  const AnyGame game =
      make_game(course_of(flat_level(std::string(90, 'X'))), find_profile(physics));
  Route play = simulate_plays(game, style, 1)->play_once();
  CHECK(simulate(game, play.inputs, play.ending.frames) == play.ending);
  CHECK(play.ending.outcome == Outcome::Goal);
  return play;
}

auto jumps_in(const Route& play) {
  return std::ranges::count(play.inputs, press(Button::Jump), &Input::action);
}

}  // namespace

TEST_CASE("a simulated player keeps to their pace, and the play replays as it was made") {
  for (const char* const physics : {"arcade", "nes"}) {
    const double ratio = 1.0 * on_the_flat({.pace = 0.5}, physics).ending.frames /
                         on_the_flat({}, physics).ending.frames;
    CHECK(ratio > 1.6);
    CHECK(ratio < 2.2);
  }
}

TEST_CASE("a player who likes the air jumps where others run") {
  CHECK(jumps_in(on_the_flat({}, "springy")) == 0);
  CHECK(jumps_in(on_the_flat({.taste = {.air = 1}}, "springy")) >= 8);
}

}  // namespace leeway::test
