#include "labs/runner/abstract_test.hpp"

namespace leeway {

void RunTotals::add(const Features& features, bool is_cleared) {
  ++met;
  if (is_cleared) ++cleared;
  for (const Feature feature : all_features) {
    if (features[feature]) ++with[feature];
  }
}

void AbstractTest::run_once() {
  ++totals_.runs;
  for (int block = 0; block < longest_abstract_run; ++block) {
    const Features features = dealer_.deal(chances_of(scorecard_, difficulty_), random_);
    dealer_.note(features);
    const bool is_cleared = random_.uniform() < chance_to_clear(features);
    totals_.add(features, is_cleared);
    if (adapts_) scorecard_.record(features, is_cleared);
    if (!is_cleared) return;
  }
}

double AbstractTest::chance_to_clear(const Features& features) const {
  double sum = 0;
  int count = 0;
  for (const Feature feature : all_features) {
    if (!features[feature]) continue;
    sum += skills_[feature];
    ++count;
  }
  return count > 0 ? sum / count : 1;
}

}  // namespace leeway
