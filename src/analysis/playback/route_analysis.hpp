#pragma once

#include <memory>

#include "analysis/playback/guide.hpp"
#include "analysis/playback/variation.hpp"
#include "games/any_game.hpp"

namespace leeway {

/// Takes the measures of a replay, a slice at a time.
class RouteAnalysis {
 public:
  RouteAnalysis() = default;
  RouteAnalysis(const RouteAnalysis&) = delete;
  RouteAnalysis& operator=(const RouteAnalysis&) = delete;
  virtual ~RouteAnalysis() = default;

  /// Simulates about `work` more frames, and returns whether it has ended.
  virtual bool run(std::int64_t work) = 0;
  [[nodiscard]] virtual double share_done() const = 0;
  [[nodiscard]] virtual const Route& route() const = 0;

  /// Call these once `run` has returned true.
  [[nodiscard]] virtual Measures measures() const = 0;
  [[nodiscard]] virtual std::vector<GuideStep> guide(std::span<const Window> windows) const = 0;
};

std::unique_ptr<RouteAnalysis> start_analysis(const AnyGame& game, const Replay& replay,
                                              Noise noise, Depth depth = Depth::All);

}  // namespace leeway
