#include "engine/design/fit.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/difficulty/rater.hpp"
#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/json/codec.hpp"
#include "engine/design/rate.hpp"
#include "games/replay_limits.hpp"

namespace leeway {
namespace {

/// With fewer, the prior has as much to say as the plays.
constexpr int few_plays = 30;
/// About how many a fit takes, which is not known beforehand.
constexpr double usual_trials = 16;

void check_count(std::size_t count, int most, std::string_view noun) {
  if (std::cmp_less(count, most)) return;
  throw InputError(ErrorCode::OverLimit, "a fit may have at most " + counted(most, noun));
}

Point middle_of(Cell cell) {
  return {cell.col + 0.5, cell.row + 0.5};
}

bool is_solved(std::span<const PlacedStretch> parts) {
  return parts.front().work->plan.value().verdict == Verdict::Solved;
}

class FitJob : public Job<PeopleFit> {
 public:
  explicit FitJob(Playtest playtest) : fitting_(std::move(playtest)), people_(fitting_.wanted()) {}

  bool run(std::int64_t /*work*/) override {
    fitting_.rate(level_, people_.value());
    if (++level_ < fitting_.level_count()) return false;
    level_ = 0;
    fitting_.end_trial();
    people_ = fitting_.wanted();
    return !people_;
  }

  [[nodiscard]] Progress progress() const override {
    const double trials = fitting_.trials() + 1.0 * level_ / fitting_.level_count();
    return {Stage::Learning, trials / std::max(usual_trials, trials + usual_trials / 4)};
  }

  PeopleFit result() override { return fitting_.result(); }

 private:
  PeopleFitting fitting_;
  std::optional<People> people_;
  int level_ = 0;
};

}  // namespace

int Playtest::add_level(const Setup& setup) {
  require_ratable(setup);
  const auto [entry, is_new] =
      numbers_.try_emplace(to_json_text(PlayedCourse{setup}), static_cast<int>(levels.size()));
  if (is_new) {
    check_count(levels.size(), max_fitted_levels, "level");
    levels.push_back(setup);
  }
  return entry->second;
}

void Playtest::add(const Observation& play, const std::string& group) {
  check_count(plays.size(), max_fitted_plays, "play");
  plays.push_back(play);
  groups.push_back(static_cast<int>(std::ranges::find(group_names, group) - group_names.begin()));
  if (groups.back() < std::ssize(group_names)) return;
  check_count(group_names.size(), max_fitted_groups, "group");
  group_names.push_back(group);
}

void Playtest::add_ending(int level, Outcome outcome, std::optional<int> col,
                          const std::string& group) {
  const Course& course = levels.at(level).course;
  Observation play{level, outcome, middle_of(course.start)};
  if (col && (*col < 0 || *col > course.level->width())) {
    throw InputError(fmt::format("column {} is outside the level, which has {}", *col,
                                 counted(course.level->width(), "column")));
  }
  // The strip of a tall level runs along its rows, of which a column tells nothing.
  if (col && course.level->width() >= course.level->height()) play.end = middle_of({*col, 0});
  add(play, group);
}

void Playtest::add_plays(std::span<const Play> recorded) {
  for (const auto& [course, inputs, frames] : recorded) {
    const Setup& setup = course.setup;
    if (setup.profile.is_top_down()) continue;
    const int level = add_level(setup);
    const Ending ending = simulate(setup.game(), inputs, std::min(frames, max_replay_frame));
    const double tile = setup.profile.tile_px;
    const Point end{ending.position.x / tile, ending.position.y / tile};
    add({level, ending.outcome, middle_of(setup.course.start), end}, "");
  }
}

PeopleFitting::PeopleFitting(Playtest playtest)
    : playtest_(std::move(playtest)),
      calibration_(playtest_.plays, playtest_.groups),
      parts_(playtest_.levels.size()),
      forecasts_(playtest_.levels.size()) {
  const auto has_ended = [](const Observation& play) { return play.outcome != Outcome::Playing; };
  if (std::ranges::none_of(playtest_.plays, has_ended))
    throw InputError("a fit needs plays of platformer levels that were won or lost");
}

void PeopleFitting::rate(int level, const People& people) {
  const Setup& setup = playtest_.levels.at(level);
  std::vector<PlacedStretch>& parts = parts_.at(level);
  if (parts.empty()) {
    RatingMemo memo;
    parts = Division(setup.game(), setup.limits, memo).finish();
  }
  const Rating rating = Rater(parts, {.people = people, .seed = setup.noise.seed}).finish();
  forecasts_.at(level) = {is_solved(parts) ? rating.clear_probability() : 0,
                          strip_of(rating, *setup.course.level)};
}

PeopleFit PeopleFitting::result() const {
  const std::vector<Observation>& plays = playtest_.plays;
  PeopleFit fit{
      .people = calibration_.fitted(),
      .plays = static_cast<int>(plays.size()),
      .won = static_cast<int>(std::ranges::count(plays, Outcome::Goal, &Observation::outcome)),
      .levels = level_count(),
      .built_in = calibration_.built_in_scores(),
      .fitted = calibration_.fitted_scores(),
      .cross_validated = calibration_.cross_validated_scores()};
  for (int group = 0; fit.cross_validated && group < std::ssize(playtest_.group_names); ++group)
    fit.held_out.push_back({playtest_.group_names[group], calibration_.fitted(group)});

  if (fit.plays < few_plays) {
    fit.warnings.emplace_back(WarningCode::DoubtfulRating,
                              fmt::format("with under {} plays, the fit is rough", few_plays));
  }
  const auto impossible = std::ranges::count_if(plays, [&](const Observation& play) {
    return play.outcome == Outcome::Goal && !is_solved(parts_[play.level]);
  });
  if (impossible > 0) {
    fit.warnings.emplace_back(
        WarningCode::DoubtfulRating,
        counted(impossible, "play") + " won a level that no search finished; check the physics");
  }
  return fit;
}

JobPtr<PeopleFit> start_playtest_fit(Playtest playtest) {
  return std::make_unique<FitJob>(std::move(playtest));
}

JobPtr<PeopleFit> start_fit(const PlaysRequest& request) {
  Playtest playtest;
  playtest.add_plays(request.plays);
  return start_playtest_fit(std::move(playtest));
}

}  // namespace leeway
