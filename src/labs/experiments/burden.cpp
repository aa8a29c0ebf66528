#include "labs/experiments/burden.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/random.hpp"

namespace leeway {
namespace {

/// A route of one input has no gap, and its whole length to spare.
double value_of(const TrialRun& run, std::string_view key) {
  const double value = run.figure(key);
  return std::isnan(value) ? run.figure("frames") : value;
}

}  // namespace

double Burden::loss() const {
  const auto [inputs, rate, gap, drift, deaths, length] = ratios;
  const double mean = portable_exp(portable_log(inputs * rate / gap * drift * deaths) / 5);
  return mean * (1 + unsolved_share) * (1 + 10 * std::max(length - 1.05, 0.0));
}

bool is_worth_tuning_on(const Trial& trial) {
  const TrialRun& plain = trial.runs.at(plain_place);
  const TrialRun& comb2 = trial.runs.at(comb2_place);
  return plain.is_solved() && comb2.is_solved() &&
         std::max(plain.figure("total_actions"), comb2.figure("total_actions")) > 1;
}

Burden burden_of(std::span<const Trial> trials, std::span<const double> weights,
                 std::size_t place) {
  Burden burden;
  for (std::size_t key = 0; key < burden_keys.size(); ++key) {
    // Starting from 1 keeps a ratio finite on levels where nothing dies.
    double own = 1;
    double reference = 1;
    for (std::size_t index = 0; index < trials.size(); ++index) {
      const std::vector<TrialRun>& runs = trials[index].runs;
      const TrialRun& run = runs[runs.at(place).is_solved() ? place : plain_place];
      own += weights[index] * value_of(run, burden_keys.at(key));
      reference += weights[index] * value_of(runs[comb2_place], burden_keys.at(key));
    }
    burden.ratios.at(key) = own / reference;
  }
  for (std::size_t index = 0; index < trials.size(); ++index) {
    if (trials[index].runs[place].is_solved()) continue;
    burden.unsolved_share += weights[index] / static_cast<double>(trials.size());
  }
  return burden;
}

}  // namespace leeway
