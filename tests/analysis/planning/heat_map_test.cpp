#include "analysis/planning/heat_map.hpp"

#include <algorithm>

#include "engine/people/describe_heat.hpp"
#include "engine/people/simulate_plays.hpp"
#include "engine/routes/solve.hpp"
#include "support/checks.hpp"
#include "support/fixtures.hpp"
#include "support/generators.hpp"
#include "support/setups.hpp"

namespace leeway::test {
namespace {

constexpr std::string_view ring =
    "S........G\n"
    ".########.\n"
    ".########.\n"
    ".########.\n"
    "..........\n";

using Sources = std::vector<HeatSource>;

/// One play the long way round the ring.
Sources long_way_round() {
  HeatSource source{.name = "a", .plays = 1, .runs = {{4, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1}}};
  for (int row = 0; row < 4; ++row)
    source.runs.insert(source.runs.end(), {{row, 0, 1}, {row, 9, 1}});
  return {source};
}

Solution solve(std::string_view level, const Sources& heat_map, const char* name,
               const ParameterValues& changes = {}) {
  return finish(start_solve({{setup_of(level), {name, changes}, heat_map}, false}));
}

Sources simulated(std::string_view level, const char* style, std::uint64_t seed = 0) {
  return {finish(start_simulated_plays({setup_of(level, {.seed = seed}), style, 6})).source};
}

double similarity_of(std::string_view level, const Sources& heat_map, const Solution& route) {
  return similarity_to_heat(setup_of(level), heat_map, route.inputs);
}

HeatMap any_heat(const Level& level) {
  HeatMap heat(level);
  for_each_cell(level, [&](Cell cell) { heat.set(cell, std::max(any_between(-20, 9), 0)); });
  return heat;
}

}  // namespace

TEST_CASE("a play counts once in a tile, however often it comes back") {
  const Course course = course_of(ring);
  HeatMap heat(*course.level);
  add_play(heat, {{0, 0}, {1, 0}, {0, 0}, {0, -3}});
  CHECK(heat.at({0, 0}) == 1);
  CHECK(heat.at({1, 0}) == 1);
  CHECK(heat.at({0, -3}) == 0);
}

TEST_CASE("the blur spreads heat one tile, evenly, and no farther") {
  const Course course =
      course_of("S......\n.......\n.......\n.......\n.......\n.......\n......G\n");
  HeatMap heat(*course.level);
  heat.set({3, 3}, 9);
  const TileValues<double> warmth = warmth_of(heat, *course.level, 1);
  CHECK(warmth.at({3, 3}) == 1);
  CHECK(warmth.at({2, 4}) == 1);
  CHECK(warmth.at({1, 3}) == 0);
  CHECK(warmth_of(heat, *course.level, 0).at({2, 4}) == 0);

  const TileCosts costs = costs_of(warmth, *course.level, 0.8, true);
  CHECK(costs.at({3, 3}) == doctest::Approx(0.2));
  CHECK(costs.at({1, 3}) == 1);
  CHECK(costs.at({0, 3}) > 1);
}

TEST_CASE("every cost stays above 0, and a heat map is wholly like itself") {
  check_property([] {
    const Course course = any_top_down_course();
    const Level& level = *course.level;
    HeatMap heat = any_heat(level);
    heat.set(course.start, 1);
    const TileCosts costs = costs_of(warmth_of(heat, level, any_between(0, 3)), level, 0.95, true);
    RC_ASSERT(std::ranges::min(costs.all()) > 0.04);
    RC_ASSERT(std::abs(similarity(heat, heat, level) - 1) < 1e-9);
    const double other = similarity(heat, any_heat(level), level);
    RC_ASSERT(other >= 0);
    RC_ASSERT(other < 1 + 1e-9);
  });
}

TEST_CASE("with enough weight a route takes the long way that people take") {
  CHECK(solve(ring, long_way_round(), "astar", {{"heat_weight", 0}}).outcome.frames == 90);
  CHECK(solve(ring, long_way_round(), "astar", {{"heat_weight", 20}}).outcome.frames == 90);
  const Solution heated = solve(ring, long_way_round(), "astar", {{"heat_weight", 90}});
  CHECK(heated.outcome.frames == 170);
  CHECK(heated.optimal == false);
}

TEST_CASE("a search without a heat weight ignores the heat map, and one without heat says so") {
  const Solution ignoring = solve(ring, long_way_round(), "astar");
  const Solution plain = solve(ring, {}, "astar");
  CHECK(ignoring.inputs == plain.inputs);
  CHECK(ignoring.outcome.expanded == plain.outcome.expanded);
  CHECK(ignoring.optimal == plain.optimal);
  CHECK(solve(ring, {}, "people").warnings.at(0).code == WarningCode::NoPlays);
}

TEST_CASE("a route follows its own player, also in plays that it has not seen") {
  const std::string level = project_file("levels/high-road.txt");
  const Sources climber = simulated(level, "climber");
  const Sources unseen = simulated(level, "climber", 1);
  const double unweighted =
      similarity_of(level, unseen, solve(level, climber, "people", {{"heat_weight", 0}}));
  const Solution alone = solve(level, climber, "people");
  const Solution modified = solve(level, climber, "calm", {{"heat_weight", 80}});
  CHECK(similarity_of(level, unseen, alone) > unweighted + 0.3);
  CHECK(similarity_of(level, unseen, modified) > unweighted + 0.3);
  CHECK(modified.inputs.size() <= alone.inputs.size());
  CHECK(similarity_of(level, simulated(level, "stroller"), alone) <
        similarity_of(level, unseen, alone) - 0.3);
}

TEST_CASE("a damaged heat map is refused") {
  const auto refusal_of = [](const std::vector<int>& run) {
    return refusal([&] { solve(ring, {{.name = "a", .plays = 2, .runs = {run}}}, "people"); });
  };
  check_contains(refusal_of({0, 0, -1}), "a row, a column and counts");
  check_contains(refusal_of({0}), "a row, a column and counts");
  check_contains(refusal_of({0, 0, 3}), "more plays than it has");
  CHECK(refusal_of({99, 99, 1}) == "accepted");
}

}  // namespace leeway::test
