#include <array>
#include <map>
#include <ranges>

#include "analysis/planning/optimality.hpp"
#include "analysis/planning/recorder.hpp"
#include "analysis/planning/status.hpp"
#include "core/base/enum_names.hpp"
#include "support/fixtures.hpp"
#include "support/generators.hpp"

namespace leeway::test {
namespace {

constexpr SearchLimits classroom_limits{.nodes = 150'000};

AnyGame any_top_down_game() {
  const Course course = any_top_down_course();
  return make_game(course, find_profile(any_between(0, 1) == 0 ? "top-down" : "top-down-8"));
}

AnyGame any_game() {
  return any_between(0, 2) == 0 ? game_of(any_course()) : any_top_down_game();
}

SearchChoice any_search() {
  constexpr std::array presets{"breadth-first", "uniform-cost",   "astar",  "astar",
                               "astar",         "weighted-astar", "greedy", "comb2"};
  SearchChoice search{presets.at(any_between(0, presets.size() - 1))};
  search.changes = {{"heuristic", any_between(0, 3)}, {"ties", any_between(0, 3)}};
  if (any_between(0, 3) == 0) search.changes["weight"] = any_between(0, 15) / 10.0;
  if (any_between(0, 7) == 0) search.changes["merge"] = 1;
  return search;
}

Optimality optimality_of(const AnyGame& game, const SearchChoice& search) {
  return judge_optimality(settings_of(search, game.profile()), game.profile(),
                          *game.course().level);
}

Recording record(const AnyGame& game, const SearchChoice& search, std::size_t most_nodes,
                 std::int64_t slice = 1000) {
  Recorder recorder(game, settings_of(search, game.profile()), classroom_limits, most_nodes);
  while (!recorder.run(slice)) {
  }
  return std::move(recorder).finish();
}

std::optional<int> step_cost(const Level& level, Cell from, Cell to, bool has_diagonals) {
  const auto is_free = [&](Cell cell) { return level.contains(cell) && !level.blocks(cell); };
  const bool is_diagonal = to.col != from.col && to.row != from.row;
  if (!is_free(to) || !is_free({to.col, from.row}) || !is_free({from.col, to.row})) return {};
  if (is_diagonal && !has_diagonals) return {};
  return (is_diagonal ? 7 : 5) * (ground_cost(level.at(from)) + ground_cost(level.at(to)));
}

/// The cheapest way over a map's grid by repeated relaxation, with no physics and no open list.
std::optional<int> cheapest_walk(const Course& course, bool has_diagonals) {
  const Level& level = *course.level;
  std::map<std::pair<int, int>, int> costs{{{course.start.col, course.start.row}, 0}};
  std::optional<int> cheapest;
  for (std::size_t round = 0; round < level.tiles().size(); ++round) {
    for (const auto& [place, cost] : costs) {
      const Cell from{place.first, place.second};
      if (from.col == course.goal.col && from.row == course.goal.row.value_or(from.row)) {
        cheapest = std::min(cost, cheapest.value_or(cost));
      }
      for (int neighbour = 0; neighbour < 9; ++neighbour) {
        const Cell to{from.col + neighbour % 3 - 1, from.row + neighbour / 3 - 1};
        const std::optional<int> step = step_cost(level, from, to, has_diagonals);
        if (!step) continue;
        const int total = cost + *step;
        int& known = costs.try_emplace({to.col, to.row}, total).first->second;
        known = std::min(known, total);
      }
    }
  }
  return cheapest;
}

TEST_CASE("uniform cost finds the cheapest walk on a top-down map, or proves that there is none") {
  check_property([] {
    const Course course = any_top_down_course();
    const bool has_diagonals = any_between(0, 1) == 1;
    const Profile& profile = find_profile(has_diagonals ? "top-down-8" : "top-down");
    const Plan found = plan(make_game(course, profile), {"uniform-cost"});
    const std::optional<int> cheapest = cheapest_walk(course, has_diagonals);
    RC_ASSERT(name_of(status_of(found.verdict)) == (cheapest ? "solved" : "no_path"));
    RC_ASSERT(!cheapest || found.frames == cheapest);
  });
}

TEST_CASE("every search that is labelled optimal agrees with uniform cost") {
  check_property([] {
    const AnyGame game = any_game();
    const Plan best = plan(game, {"uniform-cost"}, classroom_limits);
    RC_PRE(best.verdict == Verdict::Solved);
    for (int tries = 0; tries < 8; ++tries) {
      const SearchChoice search = any_search();
      if (!optimality_of(game, search).is_sure) continue;
      const Plan found = plan(game, search, classroom_limits);
      RC_ASSERT(found.verdict == Verdict::Solved && found.frames == best.frames);
    }
  });
}

TEST_CASE("weighted A* keeps within its weight of the least cost") {
  check_property([] {
    const AnyGame game = any_top_down_game();
    const Plan best = plan(game, {"uniform-cost"});
    RC_PRE(best.verdict == Verdict::Solved);
    RC_ASSERT(plan(game, {"weighted-astar"}).frames <= 2 * best.frames);
  });
}

TEST_CASE("the labels follow the search, the physics and the map") {
  const auto is_optimal = [](const char* level, const char* physics, const SearchChoice& search) {
    return optimality_of(make_game(course_of(level), find_profile(physics)), search).is_sure;
  };
  const char* const flat = "----\nXXXX\n";
  CHECK(is_optimal(flat, "arcade", {"fastest"}));
  CHECK(is_optimal(flat, "arcade", {"astar", {{"frame_skip", 3}}}));
  CHECK(!is_optimal(flat, "arcade", {"astar", {{"frame_skip", 4}}}));
  CHECK(!is_optimal(flat, "arcade", {"astar", {{"acm", 2}}}));
  CHECK(!is_optimal(flat, "arcade", {"plain"}));
  CHECK(is_optimal("S..\n..G\n", "top-down", {"breadth-first"}));
  CHECK(!is_optimal("S~.\n..G\n", "top-down", {"breadth-first"}));
  CHECK(!is_optimal("S..\n..G\n", "top-down-8", {"breadth-first"}));
  CHECK(!is_optimal("S..\n..G\n", "top-down", {"greedy"}));
}

TEST_CASE("a watched search takes the nodes of an unwatched one, each the first by rank") {
  check_property([] {
    const AnyGame game = any_game();
    const SearchChoice search = any_search();
    const Recording recording = record(game, search, 1500);
    std::uint32_t generated = 1;
    for (std::uint32_t step = 1; step <= recording.steps.size(); ++step) {
      const auto rank_if_open = [&](std::uint32_t index) {
        const RecordedNode& node = recording.nodes[index];
        return node.taken_at >= step && node.replaced_by >= generated ? node.rank : no_node;
      };
      RC_ASSERT(std::ranges::min(std::views::iota(0U, generated), {}, rank_if_open) ==
                recording.steps[step - 1].taken);
      generated = recording.steps[step - 1].nodes_after;
    }
    if (recording.ending != SearchState::Found) return;
    const Plan found = plan(game, search, classroom_limits);
    RC_ASSERT(found.expanded + 1 == std::ssize(recording.steps));
    RC_ASSERT(std::cmp_equal(found.frames, recording.nodes[recording.steps.back().taken].frames));
  });
}

TEST_CASE("a long search is cut at the same node however its work is sliced") {
  const AnyGame game = game_of(course_of(project_file("levels/three-gaps.txt")));
  const Recording fine = record(game, {"comb2"}, 500, 1);
  CHECK(fine.ending == SearchState::Running);
  CHECK(fine.nodes.size() == record(game, {"comb2"}, 500, 1'000'000).nodes.size());
}

}  // namespace
}  // namespace leeway::test
