#pragma once

// How well ratings foretell what became of real plays.

#include <optional>
#include <span>

#include "analysis/difficulty/strip.hpp"

namespace leeway {

struct Forecast {
  /// 0 for a level that is not solved.
  double clear_probability = 0;
  Strip strip;
};

struct Observation {
  /// Its place among the forecasts.
  int level = 0;
  /// A play that was stopped is still playing.
  Outcome outcome = Outcome::Dead;
  /// Where it began, and where it ended if that is known. In tiles.
  Point start;
  std::optional<Point> end;
};

/// Of surviving as far as the play did, and of ending there as it did.
double log_likelihood(const Observation& play, const Forecast& forecast);

struct ForecastScores {
  /// The mean chance to clear.
  double predicted = 0;
  /// How often a play that was won had a better chance than one that was lost. Null without both.
  std::optional<double> auc;
  /// The mean square of the error in the chances. Lower is better.
  double brier = 0;
};

/// `chances` has one for each play. Those that were stopped are left out.
ForecastScores score_chances(std::span<const Observation> plays, std::span<const double> chances);

}  // namespace leeway
