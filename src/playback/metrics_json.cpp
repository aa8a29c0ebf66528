#include "playback/metrics_json.hpp"

#include <algorithm>

namespace leeway {

Json metrics_json(const Measures& measures) {
  const auto& [effort, travel, shifted, noisy, windows] = measures;
  std::optional<int> tightest_window;
  if (!windows.empty()) tightest_window = std::ranges::min(windows, {}, &Window::frames).frames();
  std::optional<double> survival_rate;
  if (shifted.runs > 0) {
    survival_rate = static_cast<double>(shifted.runs - shifted.deaths) / shifted.runs;
  }
  return {
      {"total_actions", effort.total_actions},
      {"actions_per_second", effort.actions_per_second},
      {"shortest_gap_frames", value_or_null(effort.shortest_gap_frames)},
      {"mean_displacement_px", shifted.mean_displacement_px},
      {"perturbed_deaths", shifted.deaths},
      {"finish_rate", noisy.finish_rate},
      {"median_progress", noisy.median_progress},
      {"tightest_window_frames", value_or_null(tightest_window)},
      {"shifted_runs", shifted.runs},
      {"survival_rate", value_or_null(survival_rate)},
      {"longest_gap_frames", value_or_null(effort.longest_gap_frames)},
      {"frames_per_action", value_or_null(effort.frames_per_action)},
      {"jumps", travel.jumps},
      {"coins", travel.tally.coins.size()},
      {"distance_px", travel.distance_px},
      {"displacement_px", travel.displacement_px},
  };
}

}  // namespace leeway
