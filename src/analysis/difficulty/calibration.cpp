#include "analysis/difficulty/calibration.hpp"

#include <algorithm>
#include <cmath>

namespace leeway {
namespace {

struct Dial {
  double People::* number = nullptr;
  /// What a step multiplies it by. A finer one would be lost in the luck of the ratings.
  double factor = 0;
  /// The farthest that it may go, each way.
  int most_steps = 0;
};

constexpr std::array dials{Dial{&People::lapses, 1.35, 12}, Dial{&People::timing_error, 1.35, 7},
                           Dial{&People::oversights, 1.6, 8}, Dial{&People::spread, 1.6, 3}};

struct Way {
  int dial = 0;
  int steps = 0;
};

/// Each number up and down. The last leaps, since on easy levels a little more error kills nobody.
constexpr std::array ways{Way{0, 1},  Way{0, -1}, Way{1, 1},  Way{1, -1}, Way{2, 1},
                          Way{2, -1}, Way{3, 1},  Way{3, -1}, Way{1, 4}};

/// The prior's standard deviation, in steps.
constexpr double prior_steps = 3;
/// In log-likelihood.
constexpr double least_gain = 0.5;

double log_prior(const std::array<int, dials.size()>& steps) {
  double sum = 0;
  for (const int step : steps) sum -= step * step / (2 * prior_steps * prior_steps);
  return sum;
}

People people_at(const std::array<int, dials.size()>& steps) {
  People people;
  for (std::size_t index = 0; index < dials.size(); ++index) {
    double& number = people.*dials.at(index).number;
    number *= portable_exp(steps.at(index) * portable_log(dials.at(index).factor));
    number = std::round(number * 1000) / 1000;
  }
  people.lapses = std::min(people.lapses, most_lapses);
  return people;
}

}  // namespace

Calibration::Calibration(std::vector<Observation> plays, std::vector<int> groups)
    : plays_(std::move(plays)), groups_(std::move(groups)) {
  const int count = groups_.empty() ? 0 : std::ranges::max(groups_) + 1;
  group_count_ = count > 1 ? count : 0;
}

/// Ratings and plays both have their luck, so the gain must be more than its own standard error.
bool Calibration::is_better(const Steps& one, const Steps& other,
                            std::optional<int> left_out) const {
  const std::vector<double>& ours = trials_.at(one).log_likelihoods;
  const std::vector<double>& theirs = trials_.at(other).log_likelihoods;
  double count = 0;
  double gain = 0;
  double squares = 0;
  for (std::size_t play = 0; play < plays_.size(); ++play) {
    if (left_out && groups_[play] == *left_out) continue;
    const double difference = ours[play] - theirs[play];
    ++count;
    gain += difference;
    squares += difference * difference;
  }
  const double error = std::sqrt(std::max(squares - gain * gain / count, 0.0));
  return gain + log_prior(one) - log_prior(other) > std::max(error, least_gain);
}

Calibration::Climb Calibration::climb(std::optional<int> left_out) const {
  Steps best{};
  if (!trials_.contains(best)) return {best};
  // It ends once every way has been tried without a gain.
  for (std::size_t way = 0, failures = 0; failures < ways.size();) {
    const auto [dial, steps] = ways.at(way);
    Steps next = best;
    next.at(dial) += steps;
    const bool is_allowed = std::abs(next.at(dial)) <= dials.at(dial).most_steps;
    if (is_allowed && !trials_.contains(next)) return {next};
    if (is_allowed && is_better(next, best, left_out)) {
      best = next;
      failures = 0;
    } else {
      way = (way + 1) % ways.size();
      ++failures;
    }
  }
  return {best, true};
}

std::optional<Calibration::Steps> Calibration::untried() const {
  Climb last = climb(std::nullopt);
  for (int group = 0; group < group_count_ && last.has_ended; ++group) last = climb(group);
  return last.has_ended ? std::nullopt : std::optional(last.steps);
}

std::optional<People> Calibration::wanted() const {
  return untried().transform(people_at);
}

void Calibration::tell(const std::vector<Forecast>& forecasts) {
  const Steps steps = untried().value();
  Trial& trial = trials_[steps];
  for (const Observation& play : plays_) {
    trial.chances.push_back(forecasts.at(play.level).clear_probability);
    trial.log_likelihoods.push_back(log_likelihood(play, forecasts.at(play.level)));
  }
}

People Calibration::fitted(std::optional<int> left_out) const {
  return people_at(climb(left_out).steps);
}

ForecastScores Calibration::built_in_scores() const {
  return score_chances(plays_, trials_.at({}).chances);
}

ForecastScores Calibration::fitted_scores() const {
  return score_chances(plays_, trials_.at(climb(std::nullopt).steps).chances);
}

std::optional<ForecastScores> Calibration::cross_validated_scores() const {
  if (group_count_ == 0) return std::nullopt;
  std::vector<double> chances(plays_.size());
  for (int group = 0; group < group_count_; ++group) {
    const Trial& trial = trials_.at(climb(group).steps);
    for (std::size_t play = 0; play < plays_.size(); ++play) {
      if (groups_[play] == group) chances[play] = trial.chances[play];
    }
  }
  return score_chances(plays_, chances);
}

}  // namespace leeway
