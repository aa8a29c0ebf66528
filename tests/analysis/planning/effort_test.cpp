// Guards the searches' speed by counts, which do not vary from machine to machine. Each ceiling is
// about a tenth above today's figure. ./dev bench takes the times.

#include "analysis/planning/step_search.hpp"
#include "core/base/text.hpp"
#include "engine/routes/solve.hpp"
#include "games/reference/reference_game.hpp"
#include "io/text/level_set.hpp"
#include "support/checks.hpp"
#include "support/fixtures.hpp"
#include "support/setups.hpp"

namespace leeway::test {
namespace {

std::int64_t frames_simulated(const char* level, const char* physics, const char* search) {
  const std::string text = project_file(std::string("levels/") + level + ".txt");
  const Solution result = finish(start_solve({{setup_of(text, physics), {search}}}));
  REQUIRE(result.status == Status::Solved);
  return result.outcome.simulated_frames;
}

/// One of Leeway's levels, end to end and without its marks.
std::string repeated(const char* level, int copies) {
  const std::string text = read_level(project_file(std::string("levels/") + level + ".txt")).text;
  std::string longer;
  for (std::string_view rows = text; !rows.empty(); longer += '\n') {
    std::string row(take_line(rows));
    std::ranges::replace_if(row, [](char tile) { return tile == 'M' || tile == 'F'; }, '-');
    for (int copy = 0; copy < copies; ++copy) longer += row;
  }
  return longer;
}

TEST_CASE("Leeway's own searches simulate no more than they need" * doctest::test_suite("long")) {
  CHECK(frames_simulated("long-haul", "arcade", "fastest") <= 27'000);
  CHECK(frames_simulated("long-haul", "arcade", "calm") <= 4'000'000);
  CHECK(frames_simulated("long-haul", "arcade", "any") <= 7'300);
  CHECK(frames_simulated("long-haul", "arcade", "forgiving") <= 175'000'000);
  CHECK(frames_simulated("menagerie", "nes", "calm") <= 19'000);
  CHECK(frames_simulated("menagerie", "mario-like", "any") <= 450);
}

TEST_CASE("on a level ten times as long, calm does at most 15 times the work") {
  const Plan once = plan(game_of(course_of(repeated("long-haul", 1))), {"calm"});
  const Plan tenfold = plan(game_of(course_of(repeated("long-haul", 10))), {"calm"});
  CHECK(tenfold.frames > 9 * once.frames);
  CHECK(tenfold.expanded <= 15 * once.expanded);
}

TEST_CASE("on a very long way, forgiving ends within its budget" * doctest::test_suite("long")) {
  const Setup setup = setup_of(repeated("high-road", 20), "arcade");
  const Solution result = finish(start_solve({{setup, {"forgiving"}}}));
  CHECK(result.warnings.empty());
  CHECK(result.outcome.simulated_frames <= 175'000'000);
}

TEST_CASE("without enemies a stored node takes at most 64 bytes, however far a search has got") {
  const auto game = typed<ReferenceGame>(game_of(course_of(project_file("levels/long-haul.txt"))));
  StepSearch search(game, settings_of({"comb2"}, game.profile()), {});
  double most_bytes = 0;
  while (search.run(20'000) == SearchState::Running) {
    // Before this, the first block of memory is most of it.
    if (search.stored() < 50'000) continue;
    most_bytes = std::max(
        most_bytes, static_cast<double>(search.bytes()) / static_cast<double>(search.stored()));
  }
  CHECK(most_bytes > 0);
  CHECK(most_bytes <= 64);
}

}  // namespace
}  // namespace leeway::test
