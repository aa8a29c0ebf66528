#include "labs/runner/scorecard.hpp"

#include <algorithm>

namespace leeway {
namespace {

/// What is left of a try after each later one, so that a player who improves is soon believed.
constexpr double memory = 0.995;
/// What was assumed of a feature beforehand weighs as much as this many failures: more once a
/// warm-up has given grounds for it.
constexpr double cold_failures = 3;
constexpr double warm_failures = 7;
/// The power of a feature's risk in its chance, at either end of the difficulty.
constexpr double strongest_lean = 3;
constexpr double greatest_chance = 0.7;
/// A little under 1 / `least_share`, since a block cannot always take what is dealt.
constexpr int longest_wait = 16;

void add_try(Tries& tries, bool is_cleared) {
  tries.cleared *= memory;
  tries.failed *= memory;
  (is_cleared ? tries.cleared : tries.failed) += 1;
}

}  // namespace

void Scorecard::record(const Features& met, bool is_cleared) {
  add_try(blocks, is_cleared);
  for (const Feature feature : all_features) {
    if (met[feature]) add_try(features[feature], is_cleared);
  }
}

void Scorecard::end_run(int cleared, double run_pace) {
  constexpr int remembered_runs = 5;
  ++runs;
  best = std::max(best, cleared);
  pace += (run_pace - pace) / std::min(runs, remembered_runs);
}

PerFeature<double> Scorecard::risks() const {
  const double prior_failures = warm_up ? warm_failures : cold_failures;
  PerFeature<double> risks;
  double sum = 0;
  for (const Feature feature : all_features) {
    const Tries& tries = features[feature];
    const double assumed = warm_up ? warm_up->risks[feature] : 1;
    const double expected_failures = tries.total() * blocks.failure_rate();
    risks[feature] =
        (tries.failed + prior_failures * assumed) / (expected_failures + prior_failures);
    sum += risks[feature];
  }
  for (const Feature feature : all_features) risks[feature] *= all_features.size() / sum;
  return risks;
}

PerFeature<double> chances_of(const Scorecard& scorecard, double difficulty) {
  const PerFeature<double> risks = scorecard.risks();
  const double lean = strongest_lean * (2 * difficulty - 1);
  PerFeature<double> chances;
  for (const Feature feature : all_features) {
    chances[feature] = std::clamp(usual_chance * portable_exp(lean * portable_log(risks[feature])),
                                  least_share, greatest_chance);
  }
  const double up_or_down = std::max(chances[Feature::High] + chances[Feature::Below], 1.0);
  chances[Feature::High] /= up_or_down;
  chances[Feature::Below] /= up_or_down;
  return chances;
}

Features Dealer::deal(const PerFeature<double>& chances, Random& random) const {
  Features dealt;
  for (const Feature feature : {Feature::Far, Feature::Narrow, Feature::Enemy}) {
    dealt[feature] = random.uniform() < chances[feature] || waits_[feature] >= longest_wait;
  }
  const double draw = random.uniform();
  dealt[Feature::High] = draw < chances[Feature::High];
  dealt[Feature::Below] = !dealt[Feature::High] && draw >= 1 - chances[Feature::Below];
  if (std::max(waits_[Feature::High], waits_[Feature::Below]) >= longest_wait) {
    dealt[Feature::High] = waits_[Feature::High] > waits_[Feature::Below];
    dealt[Feature::Below] = !dealt[Feature::High];
  }
  return dealt;
}

void Dealer::note(const Features& dealt) {
  for (const Feature feature : all_features) {
    waits_[feature] = dealt[feature] ? 0 : waits_[feature] + 1;
  }
}

}  // namespace leeway
