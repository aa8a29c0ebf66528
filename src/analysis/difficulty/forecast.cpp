#include "analysis/difficulty/forecast.hpp"

#include <algorithm>

#include "core/base/random.hpp"

namespace leeway {
namespace {

/// People also die for reasons that no model has, so no one surprise may outweigh all else. The
/// first is for each tile, and the second for a whole play.
constexpr double least_tile_risk = 0.002;
constexpr double least_play_chance = 0.01;
constexpr double most_risk = 0.5;

}  // namespace

double log_likelihood(const Observation& play, const Forecast& forecast) {
  const double clear =
      std::clamp(forecast.clear_probability, least_play_chance, 1 - least_play_chance);
  if (play.outcome == Outcome::Goal) return portable_log(clear);
  if (!play.end) return play.outcome == Outcome::Dead ? portable_log(1 - clear) : 0;

  const Strip& strip = forecast.strip;
  const auto risk_at = [&](int stretch) { return std::min(strip.risks[stretch], most_risk); };
  const int last = strip.stretch_at(*play.end);
  double survival = 1;
  for (int stretch = strip.stretch_at(play.start); stretch != last;
       stretch += stretch < last ? 1 : -1)
    survival *= 1 - risk_at(stretch);
  const double ending =
      play.outcome == Outcome::Dead ? risk_at(last) + least_tile_risk * strip.tiles_a_stretch : 1;
  return portable_log(std::max(survival, least_play_chance) * ending);
}

ForecastScores score_chances(std::span<const Observation> plays, std::span<const double> chances) {
  std::vector<double> won;
  std::vector<double> lost;
  for (std::size_t index = 0; index < plays.size(); ++index) {
    if (plays[index].outcome == Outcome::Playing) continue;
    (plays[index].outcome == Outcome::Goal ? won : lost).push_back(chances[index]);
  }
  const auto count = static_cast<double>(won.size() + lost.size());
  ForecastScores scores;
  for (const double chance : lost) {
    scores.predicted += chance / count;
    scores.brier += chance * chance / count;
  }
  std::ranges::sort(lost);
  double beaten = 0;
  for (const double chance : won) {
    scores.predicted += chance / count;
    scores.brier += (1 - chance) * (1 - chance) / count;
    const auto ties = std::ranges::equal_range(lost, chance);
    beaten +=
        static_cast<double>(ties.begin() - lost.begin()) + 0.5 * static_cast<double>(ties.size());
  }
  if (!won.empty() && !lost.empty())
    scores.auc = beaten / static_cast<double>(won.size()) / static_cast<double>(lost.size());
  return scores;
}

}  // namespace leeway
