#include "labs/runner/scorecard.hpp"

#include "labs/runner/abstract_test.hpp"
#include "labs/runner/practice.hpp"
#include "support/checks.hpp"
#include "support/generators.hpp"

namespace leeway::test {
namespace {

RunTotals test_failing(Feature weakness, double difficulty, bool adapts) {
  PerFeature<double> skills(1);
  skills[weakness] = 0;
  AbstractTest test(skills, difficulty, adapts, 0);
  for (int run = 0; run < 1000; ++run) test.run_once();
  return test.totals();
}

double share_of(const RunTotals& totals, Feature feature) {
  return static_cast<double>(totals.with[feature]) / static_cast<double>(totals.met);
}

Features only(Feature feature) {
  Features features;
  features[feature] = true;
  return features;
}

}  // namespace

TEST_CASE("adapting at least doubles the mean run, whichever feature the agent fails") {
  for (const Feature weakness : all_features) {
    INFO(feature_name(weakness));
    CHECK(test_failing(weakness, 0, true).cleared >= 2 * test_failing(weakness, 0, false).cleared);
  }
}

TEST_CASE("at high difficulty the runner serves the weakness that it spared at low") {
  for (const Feature weakness : all_features) {
    INFO(feature_name(weakness));
    const RunTotals fixed = test_failing(weakness, 1, false);
    const RunTotals hard = test_failing(weakness, 1, true);
    CHECK(share_of(test_failing(weakness, 0, true), weakness) < 0.5 * share_of(fixed, weakness));
    CHECK(share_of(hard, weakness) > 1.5 * share_of(fixed, weakness));
    CHECK(hard.cleared < fixed.cleared);
  }
}

TEST_CASE("no feature's share falls below 5% for any agent at any difficulty") {
  check_property([] {
    PerFeature<double> skills;
    for (const Feature feature : all_features) skills[feature] = any_between(0, 4) / 4.0;
    AbstractTest test(skills, any_between(0, 10) / 10.0, true, any_between(0, 1000));
    while (test.totals().met < 200) test.run_once();
    for (const Feature feature : all_features)
      RC_ASSERT(share_of(test.totals(), feature) >= least_share);
  });
}

TEST_CASE("a player who has never failed has no weakness, whatever they have met most") {
  Scorecard scorecard;
  for (int block = 0; block < 50; ++block) scorecard.record(only(Feature::Far), true);
  for (const Feature feature : all_features) {
    CHECK(chances_of(scorecard, 0)[feature] == doctest::Approx(usual_chance));
  }
}

TEST_CASE("difficulty rises with distance, with speed and with less time on each block") {
  const double usual = difficulty_at(100, {});
  CHECK(difficulty_at(0, {}) == 0);
  CHECK(difficulty_at(200, {}) > usual);
  CHECK(difficulty_at(100, {.pace = 0.9}) > usual);
  CHECK(difficulty_at(100, {.seconds_a_block = 1}) > usual);
  CHECK(difficulty_at(10'000, {}) == 1);
}

TEST_CASE("a warm-up counts at first, and the player's own failures outweigh it") {
  Scorecard scorecard{.warm_up = WarmUp{}};
  scorecard.warm_up.value().risks[Feature::Narrow] = 2;
  CHECK(chances_of(scorecard, 0)[Feature::Narrow] < 0.5 * usual_chance);
  for (int round = 0; round < 25; ++round) {
    for (const Feature feature : all_features)
      scorecard.record(only(feature), feature != Feature::Far);
  }
  CHECK(scorecard.risks()[Feature::Far] > 2 * scorecard.risks()[Feature::Narrow]);
}

TEST_CASE("the warm-up's player is clumsier for a user who fails more") {
  const auto timing_error_for = [](Tries blocks) {
    WarmingUp warming_up(find_profile(runner_physics), {.pace = 1, .blocks = blocks}, 0);
    for (int chain = 0; chain < 6; ++chain) warming_up.play_chain();
    return warming_up.result().timing_error_ms;
  };
  CHECK(timing_error_for({.cleared = 10, .failed = 10}) >
        1.5 * timing_error_for({.cleared = 100, .failed = 1}));
}

}  // namespace leeway::test
