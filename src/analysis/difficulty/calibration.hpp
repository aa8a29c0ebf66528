#pragma once

// Fits the numbers of People to real plays, by the greatest likelihood. It starts at the built-in
// ones, and tries a step each way in one number after another for as long as that clearly gains. A
// prior holds each near its start, so a few plays move them only a little.
//
// It asks for ratings and is told them, so that its caller chooses how to make them.

#include <array>
#include <map>
#include <optional>
#include <vector>

#include "analysis/difficulty/forecast.hpp"
#include "analysis/player/skill.hpp"

namespace leeway {

class Calibration {
 public:
  /// `groups` has one for each play, numbered from 0, or else none. The fit is repeated without
  /// each group, to see how well it does on plays that it has not seen.
  Calibration(std::vector<Observation> plays, std::vector<int> groups);

  /// Whom every level must be rated for next. Empty once the fit is done.
  [[nodiscard]] std::optional<People> wanted() const;
  /// One for each level.
  void tell(const std::vector<Forecast>& forecasts);
  /// How many ratings of each level it has been told.
  [[nodiscard]] int trials() const { return static_cast<int>(trials_.size()); }

  // Call these once it is done.

  /// To all the plays, or to those outside one group.
  [[nodiscard]] People fitted(std::optional<int> left_out = {}) const;
  [[nodiscard]] ForecastScores built_in_scores() const;
  [[nodiscard]] ForecastScores fitted_scores() const;
  /// With each play foretold by the fit that left its group out. Empty with under two groups.
  [[nodiscard]] std::optional<ForecastScores> cross_validated_scores() const;

 private:
  /// How far each number is from its start.
  using Steps = std::array<int, 4>;

  /// Each has a figure for every play.
  struct Trial {
    std::vector<double> chances;
    std::vector<double> log_likelihoods;
  };

  /// Where a climb ends, or else the first place that it needs a trial of.
  struct Climb {
    Steps steps{};
    bool has_ended = false;
  };

  [[nodiscard]] bool is_better(const Steps& one, const Steps& other,
                               std::optional<int> left_out) const;
  [[nodiscard]] Climb climb(std::optional<int> left_out) const;
  [[nodiscard]] std::optional<Steps> untried() const;

  std::vector<Observation> plays_;
  std::vector<int> groups_;
  int group_count_ = 0;
  std::map<Steps, Trial> trials_;
};

}  // namespace leeway
