#include "analysis/forgiving/tactics.hpp"

#include <algorithm>
#include <array>

#include "analysis/hands/hands.hpp"

namespace leeway {
namespace {

/// In standard deviations.
constexpr double largest_error = 3.2;

struct Care {
  /// In simulated frames a tile: what must be left of the budget, and the pace of a first search.
  double least_budget = 0;
  double pace = 0;
  int rollouts = 0;
  double inflation = 1;
};

constexpr std::array cares{Care{80'000, 200'000, 31, 1.5}, Care{45'000, 160'000, 17, 1.4},
                           Care{least_careful_budget, 40'000, 11, 1.2}, Care{0, 40'000, 1, 1}};

const Care& care_for(const Profile& profile, double budget) {
  // A frame with momentum takes several times as long, and there more rollouts gain little.
  std::size_t index = profile.facts.has_momentum ? 1 : 0;
  while (index + 1 < cares.size() && budget < cares.at(index).least_budget) ++index;
  return cares.at(index);
}

Tactics tactics_of(const Brief& brief, const Profile& profile, double budget, double caution,
                   std::uint64_t seed) {
  const Care& care = care_for(profile, budget);
  ErrorSpread spread = brief.errors(caution);
  spread.inflation = care.inflation;
  // With momentum the safe routes mostly hold one direction, and a change of pace begins far back.
  const bool has_momentum = profile.facts.has_momentum;
  return {.samples = ErrorSamples(care.rollouts, spread, seed),
          .slip = brief.slip,
          .prices = {.second = brief.haste / 2, .input = 0.002},
          .steering_price = has_momentum ? 0.035 : 0.002,
          .doubt = std::max(brief.doubt(), 0.007),
          .pace = {.frames_a_tile = care.pace, .hindsight = has_momentum ? 8.0 : 5.0}};
}

}  // namespace

ErrorSpread Brief::errors(double caution) const {
  return {.deviation = caution * deviation, .most = whole_frames(largest_error * deviation)};
}

double Brief::doubt() const {
  // Most footholds leave a tile or so of room, so it grows steeply as the slip nears half of that.
  const double cube = slip * slip * slip;
  return std::min(3.5 * cube * cube, 0.08);
}

int polish_rollouts(const Profile& profile) {
  return profile.facts.has_momentum ? 101 : 151;
}

Prices polish_prices(const Brief& brief) {
  // A longer way round can spare a real risk, but a polish only fidgets, so it minds time less.
  return {.second = 0.3 * brief.haste, .input = 0.004};
}

Tactics usual_tactics(const Brief& brief, const Profile& profile, double budget) {
  return tactics_of(brief, profile, budget, 1, 0);
}

Tactics other_tactics(const Brief& brief, const Profile& profile, double budget, Random& random) {
  const auto factor_within = [&](double ratio) {
    return portable_exp(portable_log(ratio) * (2 * random.uniform() - 1));
  };
  const double caution = factor_within(1.15);
  Tactics tactics = tactics_of(brief, profile, budget, caution, random.next());
  tactics.prices.second *= factor_within(2);
  tactics.prices.input *= factor_within(2);
  tactics.steering_price *= factor_within(profile.facts.has_momentum ? 3.5 : 2);
  tactics.doubt *= factor_within(2.7);
  tactics.pace.frames_a_tile *= 2;
  return tactics;
}

}  // namespace leeway
