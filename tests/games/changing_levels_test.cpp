// Searches, measures and drawing, in a game that none of them was written for.

#include <algorithm>

#include "analysis/planning/hold_domain.hpp"
#include "analysis/planning/planner.hpp"
#include "analysis/planning/searches/best_first_kernels.hpp"
#include "analysis/playback/route_analysis.hpp"
#include "analysis/playback/run.hpp"
#include "support/fixtures.hpp"
#include "support/generators.hpp"
#include "support/vault_game.hpp"

namespace leeway::test {
namespace {

using Vault = VaultGame<1>;

/// The key lies behind a brick, and away from the door.
AnyGame vault(const std::string& floor = "k.B..S..D.G") {
  const std::string wall(floor.size(), '#');
  return make_game(vault_course({wall, floor, wall}), vault_profile());
}

template <class Steps = StepDomain<Vault>>
std::optional<TimedInputs> solve(const AnyGame& game, const SearchChoice& choice,
                                 std::int64_t slice = 1'000'000) {
  const SearchSettings settings = settings_of(choice, game.profile());
  const auto search = start_best_first_over<Steps>(*game.downcast<Vault>(), {game, settings, {}});
  SearchState state = SearchState::Running;
  while (state == SearchState::Running) state = search->run(slice);
  return state == SearchState::Found ? std::optional(search->best_inputs()) : std::nullopt;
}

bool finishes(const AnyGame& game, const std::optional<TimedInputs>& route) {
  return route && simulate(game, route->inputs, route->frames).outcome == Outcome::Goal;
}

TEST_CASE("equal sets of changed tiles get one id, in whatever order they were made") {
  const Course course = vault_course({"BkD"});
  const TileEdits edits(*course.level);
  const TileChange broken{{0, 0}, Tile::Air};
  const TileChange opened{{2, 0}, Tile::Ladder};
  const EditsId both = edits.with(edits.with(EditsId::None, opened), broken);
  CHECK(both == edits.with(edits.with(EditsId::None, broken), opened));
  CHECK(edits.changes(both) == std::vector{broken, opened});
  CHECK(edits.at(both, {1, 0}) == Tile::Coin);
  CHECK(edits.at(both, {2, 0}) == Tile::Ladder);
  CHECK(edits.with(edits.with(both, {{0, 0}, Tile::Brick}), {{2, 0}, Tile::Door}) == EditsId::None);
}

TEST_CASE("searches fetch a key and come back the same way") {
  const AnyGame game = vault();
  for (const char* preset : {"fastest", "calm", "any", "breadth-first", "greedy", "comb2"}) {
    INFO(std::string(preset));
    CHECK(finishes(game, solve(game, {preset})));
  }
  CHECK(finishes(game, solve<HoldDomain<Vault>>(game, {"astar-2"})));
  // Steps of a whole tile, since any shorter one would end in a tile that has been seen.
  SearchChoice by_tile{"astar"};
  by_tile.set("merge", "tile");
  by_tile.set("frame_skip", "8");
  CHECK(finishes(game, solve(game, by_tile)));
  CHECK(!solve(vault("S..D.k.G"), {"fastest"}));
}

TEST_CASE("a route depends neither on slicing nor on the ids that earlier runs gave out") {
  const std::string floor = "k.B..S.kD.D.G";
  const AnyGame used = vault(floor);
  simulate(used, replay_of("0 START-RIGHT\n"), 100);
  const std::optional<TimedInputs> route = solve(used, {"fastest"}, 7);
  REQUIRE(finishes(used, route));
  CHECK(route.value_or({}).inputs == solve(vault(floor), {"fastest"}).value_or({}).inputs);
}

TEST_CASE("tiles that can be removed prove no level impossible") {
  CHECK(!rule_out(vault().course(), vault_profile()));
  CHECK(rule_out(vault("k.S.#.G").course(), vault_profile()));
  CHECK(rule_out(vault().course(), find_profile("arcade")));
}

TEST_CASE("a route through a changing level is measured, tallied and drawn") {
  const AnyGame game = vault("kkB..S..D.G#w..");
  const Route route = make_route(game, solve(game, {"fastest"}).value_or({}).inputs);
  RouteAnalysis analysis(game,
                         std::make_unique<VariationPlayerOf<Vault>>(*game.downcast<Vault>(), route),
                         {33, 0}, Depth::All);
  REQUIRE(analysis.run(100'000'000));
  const Measures measures = analysis.measures();
  CHECK(measures.windows.size() == route.inputs.size());
  // Turning back too soon leaves the key behind.
  CHECK(measures.noisy.finish_rate > 0.3);
  CHECK(measures.noisy.finish_rate < 1);
  const std::vector<TileChange> removed{{{1, 1}}, {{2, 1}}, {{8, 1}}};
  CHECK(measures.travel.tally.changed_tiles == removed);

  Run run(game);
  run.hold({Button::Left});
  run.run_until(100);
  CHECK(run.changed_tiles(0).empty());
  CHECK(std::ranges::contains(run.changed_tiles(100), TileChange{{2, 1}}));
  CHECK(run.describe(100).back().value == "2");
  CHECK(take_tally(game, replay_of("0 START-LEFT\n"), 100).inventory ==
        std::vector<Item>{{"keys", 2}});
  CHECK(run.actors(0).at(0).centre.x < run.actors(30).at(0).centre.x);
}

TEST_CASE("a run goes on in a larger size class when its level grows") {
  const AnyGame small = vault("kB.S..#w..G");
  const AnyGame large = vault("kB.S..#w..G#w.w.");
  REQUIRE(small.downcast<VaultGame<1>>() != nullptr);
  REQUIRE(large.downcast<VaultGame<4>>() != nullptr);

  Run run(small);
  run.hold({Button::Left});
  run.run_until(15);
  run.continue_on(large);
  run.run_until(60);
  CHECK(run.changed_tiles(15) == std::vector<TileChange>{{{1, 1}}});
  CHECK(run.describe(60).back().value == "1");
  CHECK(run.actors(60).size() == 3);
}

}  // namespace
}  // namespace leeway::test
