#pragma once

#include <memory>

#include "analysis/playback/guide.hpp"
#include "analysis/playback/noisy_runs.hpp"

namespace leeway {

/// Takes the measures of a replay, a slice at a time.
class RouteAnalysis {
 public:
  /// The player plays this game, and holds the route.
  RouteAnalysis(AnyGame game, std::unique_ptr<VariationPlayer> player, Noise noise, Depth depth);
  RouteAnalysis(const RouteAnalysis&) = delete;
  RouteAnalysis& operator=(const RouteAnalysis&) = delete;

  /// Simulates about `work` more frames, and returns whether all is measured.
  bool run(std::int64_t work);

  [[nodiscard]] double share_done() const;

  [[nodiscard]] const Route& route() const { return player_->route(); }

  /// Call once `run` has returned true.
  [[nodiscard]] Measures measures() const;

  [[nodiscard]] std::vector<GuideStep> guide(std::span<const Window> windows) const {
    return write_guide(game_, route(), windows);
  }

 private:
  [[nodiscard]] std::size_t inputs_to_study() const;

  void study_input(std::size_t index);

  /// How many frames, up to a second's worth, an input can move one way before the route fails.
  int slack(std::size_t index, int direction);

  AnyGame game_;
  std::unique_ptr<VariationPlayer> player_;
  NoisyRuns noisy_;
  Depth depth_;
  Variations variations_;
  std::vector<bool> at_start_;

  std::size_t inputs_studied_ = 0;
  int shifted_deaths_ = 0;
  double total_displacement_px_ = 0;
  std::vector<Window> windows_;
};

std::unique_ptr<RouteAnalysis> start_analysis(const AnyGame& game, const Replay& replay,
                                              Noise noise, Depth depth = Depth::All);

}  // namespace leeway
