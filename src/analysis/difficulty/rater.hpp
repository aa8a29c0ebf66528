#pragma once

// Rates a level for one population, a stretch at a time. It does only the work that the stretches
// do not hold already, and leaves its own with them.

#include <memory>
#include <optional>
#include <span>

#include "analysis/difficulty/division.hpp"

namespace leeway {

class Rater {
 public:
  /// The parts must outlive it.
  Rater(std::span<const PlacedStretch> parts, const Population& population)
      : parts_(parts), population_(population) {}

  /// Simulates about `work` more frames, and returns whether it has ended.
  bool run(std::int64_t work);
  /// Runs to the end, and returns the rating.
  const Rating& finish();
  [[nodiscard]] double share_done() const;
  /// In surveys and in play.
  [[nodiscard]] std::int64_t simulated_frames() const { return simulated_frames_; }
  /// Call once it has ended.
  [[nodiscard]] const Rating& rating() const { return rating_; }

 private:
  /// Each simulates about `work` more frames of the present part.
  void survey(StretchWork& part, const AnyGame& game, std::int64_t work);
  void play(StretchWork& part, const AnyGame& game, std::int64_t work);

  std::span<const PlacedStretch> parts_;
  Population population_;
  std::size_t done_ = 0;
  // Of the present part.
  std::optional<AnyGame> game_;
  Groundwork groundwork_;
  std::unique_ptr<Survey> survey_;
  std::optional<RatingRun> run_;

  std::int64_t simulated_frames_ = 0;
  Rating rating_;
};

}  // namespace leeway
