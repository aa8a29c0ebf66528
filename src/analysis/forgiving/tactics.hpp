#pragma once

// What a search for a leg goes by. One search can settle on a bad way through, which no polish
// mends, so each retry has tactics of its own.

#include "analysis/forgiving/error_samples.hpp"
#include "analysis/forgiving/prices.hpp"
#include "core/base/random.hpp"
#include "games/profile.hpp"

namespace leeway {

/// The player whom a route is planned for.
struct Brief {
  /// Of their timing error, in frames.
  double deviation = 0;
  /// In tiles: how far they run in that time.
  double slip = 0;
  /// The risk that is worth a second.
  double haste = 0;

  /// Their errors, made so many times as large. The largest is the same whatever the caution, so
  /// that all rollouts can keep one lag.
  [[nodiscard]] ErrorSpread errors(double caution) const;
  /// The risk to come, for the scatter of one mistimed start.
  [[nodiscard]] double doubt() const;
};

struct Pace {
  /// In simulated frames. A tile's tasks are put off more and more as their work nears this.
  double frames_a_tile = 0;
  /// In tiles. So far behind the front, a tile is worth half as much work.
  double hindsight = 0;
};

struct Tactics {
  ErrorSamples samples;
  /// As in the brief.
  double slip = 0;
  Prices prices;
  /// Of an input other than jump. Each scatters the rollouts, and multiplies the ways to try.
  double steering_price = 0;
  /// As in the brief.
  double doubt = 0;
  Pace pace;
};

/// A polish makes the player's errors so many times as large, to see the small risks too.
inline constexpr double polish_caution = 1.3;
int polish_rollouts(const Profile& profile);
Prices polish_prices(const Brief& brief);

// A budget is the frames that are left to simulate, for each tile of the way that is left. A
// smaller one has fewer rollouts.

/// Below this there is only one, which makes no errors.
inline constexpr double least_careful_budget = 10'000;

/// For the first search of a leg.
Tactics usual_tactics(const Brief& brief, const Profile& profile, double budget);
/// They are more patient than those, and otherwise differ at random.
Tactics other_tactics(const Brief& brief, const Profile& profile, double budget, Random& random);

}  // namespace leeway
