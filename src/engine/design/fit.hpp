#pragma once

// Fits the simulated players of the rating to real plays.

#include <string>

#include "analysis/difficulty/calibration.hpp"
#include "analysis/difficulty/division.hpp"
#include "engine/design/stored_people.hpp"
#include "engine/imitation/plays.hpp"

namespace leeway {

inline constexpr int max_fitted_plays = 100'000;
inline constexpr int max_fitted_levels = 2000;
inline constexpr int max_fitted_groups = 50;

/// Some plays, and the levels that they were on.
class Playtest {
 public:
  /// Returns its number, which is an earlier one's if that is the same. Throws InputError.
  int add_level(const Setup& setup);
  /// A death's column may be unknown. Plays of one group are left out together for
  /// cross-validation. Throws InputError.
  void add_ending(int level, Outcome outcome, std::optional<int> col,
                  const std::string& group = "");
  /// Plays each again to see how it ended, but leaves out any on top-down maps. Throws InputError.
  void add_plays(std::span<const Play> recorded);

  std::vector<Setup> levels;
  std::vector<Observation> plays;
  /// One for each play, as a place among the names.
  std::vector<int> groups;
  std::vector<std::string> group_names;

 private:
  void add(const Observation& play, const std::string& group);

  /// By each level's course as JSON.
  std::map<std::string, int> numbers_;
};

struct HeldOutFit {
  /// The group that was left out.
  std::string group;
  /// As fitted to the others.
  People people;
};

struct PeopleFit {
  Heading<people_format> heading;
  /// The fitted numbers, which `rate --people` reads.
  People people;
  /// How many plays they were fitted to.
  int plays = 0;
  /// How many of those were won.
  int won = 0;
  /// How many levels they were on.
  int levels = 0;
  /// How well the built-in numbers foretell which plays were won.
  ForecastScores built_in;
  /// The same for the fitted ones.
  ForecastScores fitted;
  /// The same when each group is foretold by a fit to the others. Null without groups.
  std::optional<ForecastScores> cross_validated;
  /// Those fits.
  std::vector<HeldOutFit> held_out;
  Warnings warnings;
};

/// A fit, a rating at a time.
class PeopleFitting {
 public:
  /// Throws InputError if no play was won or lost.
  explicit PeopleFitting(Playtest playtest);

  [[nodiscard]] int level_count() const { return static_cast<int>(playtest_.levels.size()); }
  /// Whom every level must be rated for next. Empty once the fit is done.
  [[nodiscard]] std::optional<People> wanted() const { return calibration_.wanted(); }
  /// Different levels may be rated on different threads at once.
  void rate(int level, const People& people);
  /// Call once every level has been rated.
  void end_trial() { calibration_.tell(forecasts_); }
  [[nodiscard]] int trials() const { return calibration_.trials(); }
  [[nodiscard]] PeopleFit result() const;

 private:
  Playtest playtest_;
  Calibration calibration_;
  /// By level. The first is filled as each is first rated.
  std::vector<std::vector<PlacedStretch>> parts_;
  std::vector<Forecast> forecasts_;
};

JobPtr<PeopleFit> start_playtest_fit(Playtest playtest);

JobPtr<PeopleFit> start_fit(const PlaysRequest& request);

}  // namespace leeway
