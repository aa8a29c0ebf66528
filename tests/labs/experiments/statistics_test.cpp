#include "labs/experiments/statistics.hpp"

#include <cmath>
#include <numeric>

#include "labs/experiments/burden.hpp"
#include "labs/experiments/comparison.hpp"
#include "labs/experiments/evolution.hpp"
#include "support/generators.hpp"

namespace leeway::test {
namespace {

using doctest::Approx;
using Series = std::vector<double>;

/// A solved run in which every figure is `value`.
TrialRun run_of(double value) {
  TrialRun run;
  run.figures.fill(value);
  return run;
}

TEST_CASE("statistics have their textbook values, and skip what is missing") {
  const Series values{2, 4, 4, no_value, 4, 5, 5, 7, 9};
  CHECK(mean_of(values) == 5);
  CHECK(deviation_of(values) == Approx(std::sqrt(32.0 / 7)));
  CHECK(std::isnan(deviation_of(Series{1})));
  CHECK(correlation_of(Series{1, 2, 3, 4}, Series{1, 3, 2, no_value}) == Approx(0.5));
  CHECK(std::isnan(correlation_of(Series{1, 2, 3}, Series{5, 5, 5})));
  CHECK(normalised(Series{3, 7, 4}) == Series{0, 1, 0.25});
  CHECK(normalised(Series{3, 3}) == Series{0, 0});
}

TEST_CASE("a resample draws as many as there are") {
  check_property([] {
    Random random(any_between(0, 1000), 0);
    const int count = any_between(1, 50);
    const Series weights = resample(count, random);
    RC_ASSERT(std::accumulate(weights.begin(), weights.end(), 0.0) == count);
  });
}

TEST_CASE("a ratio is of means, and its interval keeps the pairs together") {
  std::vector<Trial> trials;
  for (int index = 1; index <= 100; ++index) {
    trials.push_back({.runs = {run_of(index), run_of(2 * index), run_of(101 - index)}});
  }
  std::vector<const Trial*> kept;
  kept.reserve(trials.size());
  for (const Trial& trial : trials) kept.push_back(&trial);
  const auto ratios = compare(kept, 3, 0, 1000, Random(1, 0));
  CHECK(ratios[1][0].bounds.low == Approx(2));
  CHECK(ratios[1][0].bounds.high == Approx(2));
  CHECK(ratios[2][0].relative == 1);
  // The baseline's mean is 50.5 ± 1.96 × 2.887, and the ratio is (101 - mean) / mean.
  CHECK(ratios[2][0].bounds.low == Approx(0.798).epsilon(0.015));
  CHECK(ratios[2][0].bounds.high == Approx(1.252).epsilon(0.015));
}

TEST_CASE("evolution finds the bottom of a stepped bowl") {
  Evolution evolution({{0.9, 0.9, 0.9}}, 12, Random(5, 0));
  for (int generation = 0; generation < 40; ++generation) {
    Series losses;
    for (const Evolution::Genes& genes : evolution.candidates()) {
      losses.push_back(std::floor(50 * std::hypot(genes[0] - 0.2, genes[1] - 0.5, genes[2] - 0.7)));
    }
    evolution.tell(losses);
  }
  CHECK(evolution.best_loss() == 0);
  CHECK(std::abs(evolution.best()[0] - 0.2) < 0.02);
}

TEST_CASE("tuning gains nothing by giving up or by dawdling") {
  const auto loss_with = [](const TrialRun& candidate) {
    const std::vector<Trial> trials{{.runs = {run_of(10), run_of(10), run_of(10)}},
                                    {.runs = {run_of(10), run_of(10), candidate}}};
    return burden_of(trials, Series{1, 1}, first_candidate_place).loss();
  };
  TrialRun slow = run_of(10);
  slow.figures.at(figure_index("frames")) = 15;
  TrialRun calmer = run_of(10);
  calmer.figures.at(figure_index("total_actions")) = 5;
  CHECK(loss_with(run_of(10)) == Approx(1));
  CHECK(loss_with(calmer) < 1);
  CHECK(loss_with(slow) > 1);
  CHECK(loss_with(TrialRun()) > 1);
}

}  // namespace
}  // namespace leeway::test
