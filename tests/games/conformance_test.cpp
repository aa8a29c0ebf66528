// What every game must do under every profile: the built-in ones, and random users' profiles.

#include <algorithm>
#include <set>

#include "analysis/playback/analysis.hpp"
#include "analysis/playback/run.hpp"
#include "games/profile_file.hpp"
#include "support/fixtures.hpp"
#include "support/generators.hpp"

namespace leeway::test {
namespace {

/// Checks a property on random courses and replays, for each profile in turn.
void check_every_game(auto property) {
  const auto check_profile = [&](auto profile_of) {
    check_property([&] {
      const Profile profile = profile_of();
      const Replay replay = any_mashing(profile.buttons);
      std::visit([&](const auto& game) { property(game, replay); }, any_game(profile));
    });
  };
  for (const Profile& profile : all_profiles()) {
    INFO(profile.name);
    check_profile([&] { return profile; });
  }
  for (int round = 0; round < 5; ++round) check_profile(any_profile);
}

constexpr int frame_limit = 400;

template <Game G>
Box body_box(const G& game, const typename G::State& state) {
  const Point centre = position_in_tiles(game, state);
  const auto fixed = [](double tiles) { return static_cast<Fixed>(std::lround(tiles * one_tile)); };
  const Profile& profile = game.profile();
  // The top-down game has its own units, which round differently.
  const Fixed slack = profile.is_top_down() ? 8 : 0;
  const Fixed half_height = profile.body_height / 2 - slack;
  return Box::standing(fixed(centre.x), fixed(centre.y) + half_height,
                       profile.body_width - 2 * slack, 2 * half_height);
}

TEST_CASE("no body passes through a solid tile, or rests inside one") {
  check_every_game([](const auto& game, const Replay& replay) {
    const Terrain terrain(*game.course().level);
    const auto is_blocked = [&](const Box& box) {
      return box.any_cell([&](Cell cell) { return is_solid(terrain.at(cell)); });
    };
    Box before = body_box(game, game.start());
    for (const auto& state : trace(game, replay, frame_limit)) {
      const Box after = body_box(game, state);
      // A frame moves sideways and then up or down.
      const Fixed dx = terrain.nearest_copy(after.left, before.left) - before.left;
      RC_ASSERT(!is_blocked(before.swept(dx, 0)));
      RC_ASSERT(!is_blocked(after.swept(0, before.top - after.top)));
      before = after;
    }
  });
}

TEST_CASE("a run depends only on its state, whatever the game has simulated before") {
  check_every_game([](const auto& game, const Replay& replay) {
    const auto fresh =
        std::get<std::decay_t<decltype(game)>>(make_game(game.course(), game.profile()));
    simulate(game, any_mashing(game.profile().buttons), frame_limit);
    const auto states = trace(game, replay, frame_limit);
    RC_ASSERT(states == trace(fresh, without_idle_inputs(replay), frame_limit));

    const Ending ending = simulate(game, replay, frame_limit);
    RC_ASSERT(ending.position == game.position(states.back()));
    RC_ASSERT(ending == take_tally(game, replay, frame_limit).ending);
    Run shown(game);
    shown.play(replay, frame_limit);
    RC_ASSERT(shown.frames() == ending.frames);
    RC_ASSERT(shown.trail().positions.back() == position_in_tiles(game, states.back()));
  });
}

TEST_CASE("moves are distinct, and use only the physics's buttons") {
  check_every_game([](const auto& game, const Replay& replay) {
    const auto state = trace(game, replay, any_between(0, 100)).back();
    RC_PRE(state.outcome == Outcome::Playing);
    std::set<unsigned> seen;
    game.for_each_move(state, [&](Buttons held) {
      RC_ASSERT(seen.insert(held.bits()).second);
      RC_ASSERT((held.bits() & ~game.profile().buttons.bits()) == 0U);
    });
    RC_ASSERT(game.key(game.key(state)) == game.key(state));
    RC_ASSERT(!game.describe(state).empty());
  });
}

TEST_CASE("the lower bound on the frames left holds along every route") {
  check_every_game([](const auto& game, const Replay& /*replay*/) {
    const Plan found = plan(game, {"any"}, {.nodes = 1000});
    if (found.verdict != Verdict::Solved) return;
    const auto states = trace(game, found.inputs, found.frames);
    for (const Input& input : found.inputs) {
      RC_ASSERT(game.least_frames_to_goal(states[input.frame]) <= found.frames - input.frame);
    }
  });
}

TEST_CASE("a mistimed run that shares work with others ends as it would alone") {
  check_every_game([](const auto& game, const Replay& replay) {
    const Route route = make_route(game, replay);
    const Variations variations(route, game.profile().frames_per_second);
    VariationPlayer player(game, route);
    for (std::size_t run = 0; run < variations.shifted_count(); run += 397) {
      const Variation variation = variations.shifted(run);
      RC_ASSERT(player.play(variation) ==
                simulate(game, variations.spelled_out(variation), variation.frame_limit));
    }
  });
}

TEST_CASE("Leeway's own searches finish a plain course under every profile") {
  for (const Profile& profile : all_profiles()) {
    const Course course =
        course_of(profile.is_top_down() ? "S.#...\n..#.#.\n.:..#G\n"
                                        : "--------------\n---------X----\nXXXX--XXXXXXXX\n");
    for (const char* search : {"fastest", "calm", "any"}) {
      INFO(profile.name, " ", std::string(search));
      CHECK(plan(make_game(course, profile), {search}).verdict == Verdict::Solved);
    }
  }
}

TEST_CASE("a profile survives being written and read") {
  check_property([] {
    const Profile profile = any_profile();
    const Profile copy = read_profile(parse_json(dump_json(profile_json(profile))));
    RC_ASSERT(copy.values == profile.values);
    RC_ASSERT(copy.name == profile.name);
  });
}

}  // namespace
}  // namespace leeway::test
