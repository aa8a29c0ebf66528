#include <algorithm>
#include <ranges>

#include "analysis/forgiving/improver.hpp"
#include "analysis/hands/hands.hpp"
#include "core/json/codec.hpp"
#include "engine/routes/solve.hpp"
#include "support/checks.hpp"
#include "support/fixtures.hpp"
#include "support/generators.hpp"
#include "support/setups.hpp"

namespace leeway::test {
namespace {

Solution solve(const std::string& path, const SearchChoice& search,
               const SetupOptions& options = {}) {
  return finish(start_solve({{setup_of(project_file(path), options), search}}));
}

double finish_rate(const Solution& result) {
  return result.metrics.value().finish_rate;
}

void check_hands(const Solution& result) {
  const Replay& inputs = result.inputs;
  CHECK(without_idle_inputs(inputs) == inputs);
  CHECK(inputs.back().frame < result.outcome.frames);
  PerButton<int> previous(-1000);
  for (const Input& input : inputs) {
    const int gap = input.frame - std::exchange(previous[input.action.button], input.frame);
    CHECK(10 * gap >= result.physics.frames_per_second);
  }
}

TEST_CASE("forgiving finishes far more often than calm, with inputs that hands can make" *
          doctest::test_suite("long")) {
  for (const std::string name : {"stepping-stones", "pipe-works", "menagerie"}) {
    INFO(name);
    const Solution forgiving = solve("levels/" + name + ".txt", {"forgiving"});
    const Solution calm = solve("levels/" + name + ".txt", {"calm"});
    CHECK(finish_rate(forgiving) > 0.4);
    CHECK(finish_rate(forgiving) > 2 * finish_rate(calm));
    CHECK(forgiving.optimal == false);
    CHECK(forgiving.warnings.empty());
    check_hands(forgiving);
  }
}

TEST_CASE("forgiving uses every kind of move") {
  for (const std::string name :
       {"dash", "double-jump", "ladder", "moving-platform", "spring", "stomp", "wall-jump"}) {
    INFO(name);
    const Solution result = solve("tests/courses/mechanics/" + name + ".txt", {"forgiving"},
                                  {.timing_error = 17, .budget = 20'000'000});
    CHECK(finish_rate(result) > 0.7);
    check_hands(result);
  }
}

TEST_CASE("haste trades safety for time") {
  const auto with_haste = [](double haste) {
    return solve("levels/pipe-works.txt", {"forgiving", {{"haste", haste}}},
                 {.budget = 30'000'000});
  };
  const Solution patient = with_haste(0.5);
  const Solution hasty = with_haste(100);
  CHECK(hasty.outcome.frames < patient.outcome.frames);
  CHECK(finish_rate(hasty) < finish_rate(patient));
}

TEST_CASE("a forgiving route depends on the timing error, and not on the seed or the slicing") {
  const Solution whole = solve("levels/three-gaps.txt", {"forgiving"});

  const auto job = start_solve({{setup_of(project_file("levels/three-gaps.txt")), {"forgiving"}}});
  std::vector<Replay> drafts;
  std::vector<double> shares;
  while (!job->run(5003)) {
    const std::optional<Replay> inputs = job->progress().inputs;
    if (inputs) shares.push_back(job->progress().share);
    if (inputs && (drafts.empty() || drafts.back() != inputs)) drafts.push_back(*inputs);
  }
  CHECK(to_json_text(job->result()) == to_json_text(whole));
  CHECK(std::ranges::is_sorted(shares));
  CHECK(shares.back() > 0.5);
  REQUIRE(!drafts.empty());
  CHECK(drafts.front() == solve("levels/three-gaps.txt", {"calm"}).inputs);

  const Replay& inputs = whole.inputs;
  CHECK(solve("levels/three-gaps.txt", {"forgiving"}, {.seed = 7}).inputs == inputs);
  CHECK(solve("levels/three-gaps.txt", {"forgiving"}, {.timing_error = 8}).inputs != inputs);
}

TEST_CASE("when the budget runs out, forgiving still gives a route for hands, and says so") {
  const Solution result = solve("levels/pipe-works.txt", {"forgiving"}, {.budget = 900'000});
  CHECK(result.status == Status::Solved);
  check_contains(result.warnings.at(0).message, "the budget ran out");
  check_hands(result);
}

TEST_CASE("on a long way forgiving shares its budget out, and does not run out of it") {
  std::string floor;
  for (int gap = 0; gap < 40; ++gap) floor += "XXXXX-----";
  const SetupOptions options{.budget = 20'000'000};
  const Solution result = finish(
      start_solve({{setup_of(flat_level(floor + "XXXXX"), "arcade", options), {"forgiving"}}}));
  CHECK(result.warnings.empty());
  CHECK(result.outcome.simulated_frames <= 20'000'000);
  CHECK(finish_rate(result) > 0.5);
}

TEST_CASE("on flat ground forgiving only sets off, in any physics") {
  for (const char* const physics : {"arcade", "thesis", "nes", "acrobat"}) {
    INFO(physics);
    const Setup setup = setup_of(flat_level(std::string(90, 'X')), physics);
    for (const Input& input : finish(start_solve({{setup, {"forgiving"}}})).inputs)
      CHECK((input.action == press(Button::Right) || input.action == press(Button::Run)));
  }
}

TEST_CASE("forgiving runs where that is as safe as walking") {
  std::string standing(70, '-');
  standing[20] = 'E';
  const Setup setup = setup_of(flat_level(std::string(70, 'X'), standing), "nes");
  const auto frames_of = [&](const char* search) {
    return finish(start_solve({{setup, {search}}})).outcome.frames.value();
  };
  CHECK(frames_of("forgiving") < 1.2 * frames_of("fastest"));
}

TEST_CASE("a player too shaky for the level still gets a planned route") {
  std::string floor = "XXXXXX";
  for (int stone = 0; stone < 12; ++stone) floor += "------X";
  const Setup setup = setup_of(flat_level(floor + "XXXXX"), "arcade", {.timing_error = 120});
  const Solution result = finish(start_solve({{setup, {"forgiving"}}}));
  CHECK(result.warnings.empty());
  check_hands(result);
}

TEST_CASE("forgiving spends its work where the risk is") {
  const auto work_on = [](const std::string& floor) {
    return finish(start_solve({{setup_of(flat_level(floor), "arcade"), {"forgiving"}}}))
        .outcome.simulated_frames;
  };
  const std::string plain(40, 'X');
  CHECK(3 * work_on(plain + "XXXXXXXXXXXXXXX" + plain) <
        work_on(plain + "-------X-------" + plain));
}

TEST_CASE("without a route, forgiving gives the same verdict as any search") {
  const std::string level = flat_level("XXXXXX--------------------XXXX");
  CHECK(finish(start_solve({{setup_of(level), {"forgiving"}}})).status == Status::NoPath);
}

TEST_CASE("in any game, an improved route reaches the goal and hurries no more than the first") {
  check_property([] {
    const int kind = any_between(0, 3);
    const AnyGame game =
        any_game(kind < 2 ? any_profile() : find_profile(kind == 2 ? "arcade" : "top-down"));
    const Plan first = plan(game, {"any"}, {.budget = 10'000});
    if (first.verdict != Verdict::Solved) return;
    const ImproverSettings wish{
        .timing_error_ms = 40.0 * any_between(0, 4), .haste = 0.02, .budget = 25'000};
    const auto check_improved = [&](const auto& played) {
      Improver improver(played, first.inputs, wish);
      RC_ASSERT(improver.run(1'000'000'000));
      const Route& route = improver.route();
      RC_ASSERT(simulate(played, route.inputs, route.ending.frames).outcome == Outcome::Goal);
      RC_ASSERT(count_hurried(route.inputs, played.profile()) <=
                count_hurried(first.inputs, played.profile()));
    };
    check_improved(game);
  });
}

TEST_CASE("the rollouts' errors have the spread that was asked for, however they are inflated") {
  const Replay inputs{{0, press(Button::Jump)}, {9, press(Button::Right)}};
  for (const double inflation : {1.0, 1.5}) {
    const ErrorSamples samples(251, {.deviation = 4, .most = 20, .inflation = inflation}, 3);
    std::vector<Mistimed> mistimed;
    samples.by_role(inputs, mistimed);
    double squares = 0;
    double products = 0;
    for (const auto& [jump, run] : std::views::zip(mistimed[0].draws, mistimed[1].draws)) {
      squares += static_cast<double>(jump.weight) * jump.frames * jump.frames / samples.size();
      products += 1.0 * jump.frames * run.frames / samples.size();
    }
    CHECK(std::sqrt(squares) == doctest::Approx(4).epsilon(0.02));
    CHECK(std::abs(products) < 0.1 * squares * inflation * inflation);
  }
}

}  // namespace
}  // namespace leeway::test
