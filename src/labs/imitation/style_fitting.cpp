#include "labs/imitation/style_fitting.hpp"

#include <algorithm>
#include <cmath>

namespace leeway {
namespace {

/// The sighted player is slow to simulate, so it retraces only the first plays, up to this long.
constexpr int most_frames = 9000;
/// A smaller gain is luck, and luck would drift the style toward clumsiness.
constexpr double least_gain = 10;
/// In points of similarity: for being in the air all the time rather than never, and for a row.
constexpr double air_price = 800;
constexpr double row_price = 60;
constexpr double least_pace = 0.15;

struct StyleSetting {
  double& (*of)(Style&) = nullptr;
  double step = 0;
  double min = 0;
  double max = 0;
};

constexpr std::array settings{
    StyleSetting{[](Style& style) -> double& { return style.pace; }, 0.06, least_pace, 1},
    StyleSetting{[](Style& style) -> double& { return style.taste.air; }, 0.5, -1, 1},
    StyleSetting{[](Style& style) -> double& { return style.taste.heights; }, 1, -1, 1},
    StyleSetting{[](Style& style) -> double& { return style.timing_error_ms; }, 15, 10, 100},
    StyleSetting{[](Style& style) -> double& { return style.caution; }, 0.8, 1, 4},
};

std::span<const Demonstration> first_few(std::span<const Demonstration> plays) {
  std::size_t count = 0;
  for (int frames = 0; count < plays.size() && frames < most_frames; ++count) {
    frames += plays[count].frames();
  }
  return plays.first(count);
}

double pace_in(std::span<const Demonstration> plays) {
  double top_speed_frames = 0;
  double frames = 0;
  for (const Demonstration& play : plays) {
    const Traced& traced = play.traced();
    for (const auto& state : traced.states) {
      top_speed_frames += std::abs(traced.game.gait(state).speed) / traced.game.reach().top_speed;
    }
    frames += play.frames();
  }
  return std::clamp(std::round(100 * top_speed_frames / frames) / 100, least_pace, 1.0);
}

}  // namespace

StyleFitting::StyleFitting(std::span<const Demonstration> plays, std::uint64_t seed)
    : plays_(first_few(plays)),
      seed_(seed),
      best_{.timing_error_ms = 17, .pace = pace_in(plays)},
      trial_(best_) {}

void StyleFitting::step() {
  // Every style meets the same luck on a play.
  const Likeness one = likeness(plays_[retraced_], trial_, seed_ + retraced_);
  for (const auto part : {&Likeness::similarity, &Likeness::air_gap, &Likeness::row_gap}) {
    mean_.*part += one.*part / static_cast<double>(plays_.size());
  }
  if (++retraced_ < plays_.size()) return;
  const double merit =
      mean_.similarity - air_price * std::abs(mean_.air_gap) - row_price * std::abs(mean_.row_gap);
  if (merit > highest_ + least_gain || curve().empty()) {
    highest_ = merit;
    best_likeness_ = mean_;
    best_ = trial_;
  }
  end_round(highest_);
  choose_trial();
}

/// The steps shorten with each pass over the settings.
void StyleFitting::choose_trial() {
  const auto count = static_cast<int>(settings.size());
  retraced_ = 0;
  mean_ = {};
  for (bool has_changed = false; !has_changed; ++steps_tried_) {
    const StyleSetting& setting = settings.at(steps_tried_ / 2 % count);
    const int pass = steps_tried_ / (2 * count);
    const double step = (steps_tried_ % 2 == 0 ? setting.step : -setting.step) / (1 + pass);
    trial_ = best_;
    setting.of(trial_) = std::clamp(setting.of(best_) + step, setting.min, setting.max);
    // A liking that has nothing to explain would only be fitted to luck.
    const bool is_needless =
        (trial_.taste.air != best_.taste.air && std::abs(best_likeness_.air_gap) < 0.08) ||
        (trial_.taste.heights != best_.taste.heights && std::abs(best_likeness_.row_gap) < 0.5);
    has_changed = setting.of(trial_) != setting.of(best_) && !is_needless;
  }
}

}  // namespace leeway
