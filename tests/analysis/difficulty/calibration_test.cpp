#include "analysis/difficulty/calibration.hpp"

#include "support/checks.hpp"

namespace leeway::test {
namespace {

constexpr int length = 20;

/// A made-up rating of one level, in which only lapses kill, all along it.
Forecast forecast_for(const People& people) {
  const double risk = people.lapses / 4;
  return {std::pow(1 - risk, length), {.risks = std::vector<double>(length, risk)}};
}

std::vector<Observation> plays_by(const People& people, int count) {
  Random random(1, 0);
  std::vector<Observation> plays;
  for (int play = 0; play < count; ++play) {
    int col = 0;
    while (col < length && random.uniform() >= people.lapses / 4) ++col;
    plays.push_back(
        {.outcome = col == length ? Outcome::Goal : Outcome::Dead, .end = Point{col + 0.5}});
  }
  return plays;
}

Calibration calibrated(std::vector<Observation> plays, std::vector<int> groups = {}) {
  Calibration calibration(std::move(plays), std::move(groups));
  while (const std::optional<People> people = calibration.wanted())
    calibration.tell({forecast_for(*people)});
  return calibration;
}

TEST_CASE("a fit finds the number that made the plays, and leaves the others alone") {
  for (const double lapses : {0.03, 0.3}) {
    const People fitted = calibrated(plays_by({.lapses = lapses}, 2000)).fitted();
    CHECK(fitted.lapses / lapses > 0.7);
    CHECK(fitted.lapses / lapses < 1.3);
    CHECK(fitted == People{.lapses = fitted.lapses});
  }
}

TEST_CASE("two plays hardly move a fit") {
  CHECK(calibrated(plays_by({.lapses = 0.01}, 2)).fitted().lapses > People().lapses / 2);
}

TEST_CASE("a group is foretold by the fit that has not seen it") {
  std::vector<Observation> plays = plays_by({.lapses = 0.02}, 300);
  std::ranges::copy(plays_by({.lapses = 0.4}, 300), std::back_inserter(plays));
  std::vector<int> groups(300, 0);
  groups.resize(600, 1);
  const Calibration calibration = calibrated(plays, groups);
  CHECK(calibration.fitted(0).lapses > 0.25);
  CHECK(calibration.fitted(1).lapses < 0.04);
  // Each is foretold by its opposite.
  CHECK(calibration.cross_validated_scores().value().auc.value() < 0.2);
  CHECK(calibration.fitted_scores().auc.value() == 0.5);
}

TEST_CASE("scores count ties as half, and leave out plays that were stopped") {
  const std::vector<Observation> plays{{.outcome = Outcome::Goal},
                                       {.outcome = Outcome::Dead},
                                       {.outcome = Outcome::Dead},
                                       {.outcome = Outcome::Playing}};
  const ForecastScores scores = score_chances(plays, std::array{0.5, 0.5, 0.2, 1.0});
  CHECK(scores.auc.value() == 0.75);
  CHECK(scores.predicted == doctest::Approx(0.4));
  CHECK(scores.brier == doctest::Approx(0.18));
}

}  // namespace
}  // namespace leeway::test
