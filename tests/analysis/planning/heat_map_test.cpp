#include "analysis/planning/heat_map.hpp"

#include <algorithm>

#include "engine/job.hpp"
#include "support/checks.hpp"
#include "support/fixtures.hpp"
#include "support/generators.hpp"

namespace leeway::test {
namespace {

constexpr std::string_view ring =
    "S........G\n"
    ".########.\n"
    ".########.\n"
    ".########.\n"
    "..........\n";

/// One play the long way round the ring.
Json long_way_round() {
  Json runs = Json::array({{4, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1}});
  for (int row = 0; row < 4; ++row) runs.insert(runs.end(), {{row, 0, 1}, {row, 9, 1}});
  return Json::array({{{"name", "a"}, {"plays", 1}, {"runs", runs}}});
}

Json solve(std::string_view level, const Json& heat_map, const char* name, const Json& parameters) {
  return run_job(request_on(level, {{"command", "solve"},
                                    {"heat_map", heat_map},
                                    {"measure", false},
                                    {"search", {{"name", name}, {"parameters", parameters}}}}));
}

Json simulated(std::string_view level, const char* style, int seed = 0) {
  const Json request = {
      {"command", "simulate_plays"}, {"style", style}, {"plays", 6}, {"seed", seed}};
  return Json::array({run_job(request_on(level, request)).at("source")});
}

double similarity_of(std::string_view level, const Json& heat_map, const Json& route) {
  const Json request{
      {"command", "describe_heat"}, {"heat_map", heat_map}, {"routes", Json::array({route})}};
  return run_job(request_on(level, request)).at("similarities").at(0);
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
  CHECK(solve(ring, long_way_round(), "astar", {{"heat_weight", 0}}).at("frames") == 90);
  CHECK(solve(ring, long_way_round(), "astar", {{"heat_weight", 20}}).at("frames") == 90);
  const Json heated = solve(ring, long_way_round(), "astar", {{"heat_weight", 90}});
  CHECK(heated.at("frames") == 170);
  CHECK(heated.at("optimal") == false);
}

TEST_CASE("a search without a heat weight ignores the heat map, and one without heat says so") {
  CHECK(solve(ring, long_way_round(), "astar", nullptr) == solve(ring, nullptr, "astar", nullptr));
  check_contains(solve(ring, nullptr, "people", nullptr).at("warnings").dump(), "no heat map");
}

TEST_CASE("a route follows its own player, also in plays that it has not seen") {
  const std::string level = project_file("levels/high-road.txt");
  const Json climber = simulated(level, "climber");
  const Json unseen = simulated(level, "climber", 1);
  const double unweighted =
      similarity_of(level, unseen, solve(level, climber, "people", {{"heat_weight", 0}}));
  const Json alone = solve(level, climber, "people", nullptr);
  const Json modified = solve(level, climber, "calm", {{"heat_weight", 80}});
  CHECK(similarity_of(level, unseen, alone) > unweighted + 0.3);
  CHECK(similarity_of(level, unseen, modified) > unweighted + 0.3);
  CHECK(modified.at("inputs").size() <= alone.at("inputs").size());
  CHECK(similarity_of(level, simulated(level, "stroller"), alone) <
        similarity_of(level, unseen, alone) - 0.3);
}

TEST_CASE("a damaged heat map is refused") {
  const auto refusal_of = [](const Json& runs) {
    const Json heat_map =
        Json::array({{{"name", "a"}, {"plays", 2}, {"runs", Json::array({runs})}}});
    return refusal([&] { solve(ring, heat_map, "people", nullptr); });
  };
  check_contains(refusal_of({0, 0, -1}), "a row, a column and counts");
  check_contains(refusal_of({0, 0, "x"}), "a row, a column and counts");
  check_contains(refusal_of({0, 0, 3}), "more plays than it has");
  CHECK(refusal_of({99, 99, 1}) == "accepted");
}

}  // namespace leeway::test
