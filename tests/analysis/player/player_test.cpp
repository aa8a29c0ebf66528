#include "analysis/player/player.hpp"

#include "analysis/player/scouting.hpp"
#include "games/registry/dispatch.hpp"
#include "support/checks.hpp"
#include "support/fixtures.hpp"
#include "support/generators.hpp"

namespace leeway::test {
namespace {

struct Life {
  Replay inputs;
  Outcome outcome = Outcome::Playing;
  int frames = 0;
};

/// Of players who have no lapses.
std::vector<Life> lives_on(const AnyGame& game, double timing_error_ms, int count,
                           SearchLimits limits = {}) {
  Scouting scouting(game, limits);
  while (!scouting.run(100'000)) {
  }
  const Reflexes reflexes = reflexes_of(timing_error_ms, {.lapses = 0, .oversights = 0}, game);
  const std::unique_ptr<Party> party = make_party(game, scouting.roadmap(), reflexes, 0);
  std::vector<Life> lives(count);
  Random random(1, 0);
  for (Life& life : lives) {
    const std::unique_ptr<Player> player = party->player_at(game.start(), reflexes);
    player->record_into(life.inputs);
    while (player->outcome() == Outcome::Playing && !player->has_given_up())
      player->play_on(random, {});
    life.outcome = player->outcome();
    life.frames = player->frame();
  }
  return lives;
}

auto wins_in(const std::vector<Life>& lives) {
  return std::ranges::count(lives, Outcome::Goal, &Life::outcome);
}

/// Of walking right toward an enemy in some column.
Outcome walk_in_picture(const char* physics, int col, std::optional<Sight> sight) {
  std::string standing(60, '-');
  standing[col] = 'E';
  const AnyGame game = game_of(course_of(flat_level(std::string(60, 'X'), standing)), physics);
  return dispatch_side_on<Outcome>(game, [&](const auto& typed) {
    auto state = typed.start();
    if (sight) typed.limit_to(*sight, state);
    typed.apply(state, press(Button::Right));
    advance_by(typed, state, 2000);
    return state.outcome;
  });
}

TEST_CASE("in a player's picture of the game, no enemy wakes") {
  for (const char* const physics : {"nes", "mario-ai"}) {
    CHECK(walk_in_picture(physics, 30, {}) == Outcome::Dead);
    CHECK(walk_in_picture(physics, 30, Sight::Screen) == Outcome::Goal);
    CHECK(walk_in_picture(physics, 6, Sight::Screen) == Outcome::Dead);
    CHECK(walk_in_picture(physics, 6, Sight::Terrain) == Outcome::Goal);
  }
}

TEST_CASE("a player waits for a slow platform" * doctest::test_suite("long")) {
  const Course course = course_of(project_file("tests/courses/mechanics/slow-platform.txt"));
  CHECK(wins_in(lives_on(game_of(course, "nes"), 17, 20)) >= 17);
}

TEST_CASE("a player who falls goes back for another try") {
  // The jump is as long as any can be, and missing it costs only the walk back to the steps.
  const std::string level =
      "--------------------------------\n"
      "--------------------------------\n"
      "--------------------------------\n"
      "--------------------------------\n"
      "--------------------------------\n"
      "---------XXXXXX--------XXXXXXXXX\n"
      "---------XXXXXX--------XXXXXXXXX\n"
      "-----------------------XXXXXXXXX\n"
      "-----XX----------------XXXXXXXXX\n"
      "-----XX----------------XXXXXXXXX\n"
      "-----------------------XXXXXXXXX\n"
      "-----------------------XXXXXXXXX\n"
      "XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX\n";
  const std::vector<Life> lives = lives_on(game_of(course_of(level)), 100, 20);
  CHECK(wins_in(lives) >= 19);
  const auto [quickest, slowest] = std::ranges::minmax(lives, {}, &Life::frames);
  CHECK(slowest.frames > 2 * quickest.frames);
}

TEST_CASE("a player jumps a gap that a lucky run would cross") {
  const std::string floor = std::string(10, 'X') + "------" + std::string(9, 'X') + "-XXXXXXXXXX";
  CHECK(wins_in(lives_on(game_of(course_of(flat_level(floor)), "mario-ai"), 33, 100)) >= 85);
}

TEST_CASE("every life ends, and replays as it was played" * doctest::test_suite("long")) {
  check_property([] {
    const AnyGame game = any_game(any_profile());
    const Life life = lives_on(game, any_between(0, 100), 1, {.budget = 100'000}).front();
    const Ending ending = simulate(game, life.inputs, life.frames);
    RC_ASSERT(ending.outcome == life.outcome);
    RC_ASSERT(ending.frames == life.frames);
  });
}

}  // namespace
}  // namespace leeway::test
