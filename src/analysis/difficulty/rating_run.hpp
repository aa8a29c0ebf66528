#pragma once

#include <memory>

#include "analysis/difficulty/rating.hpp"
#include "analysis/playback/variation.hpp"
#include "games/any_game.hpp"

namespace leeway {

/// Has many simulated players play a course.
class RatingRun {
 public:
  RatingRun() = default;
  RatingRun(const RatingRun&) = delete;
  RatingRun& operator=(const RatingRun&) = delete;
  virtual ~RatingRun() = default;

  /// Simulates about `work` more frames, and returns whether it has ended.
  virtual bool run(std::int64_t work) = 0;
  [[nodiscard]] virtual double share_done() const = 0;
  [[nodiscard]] virtual bool is_out_of_budget() const = 0;
  [[nodiscard]] virtual const Rating& rating() const = 0;
};

/// The game must be seen from the side, and `route` must reach its goal.
std::unique_ptr<RatingRun> start_rating(const AnyGame& game, const Replay& route, Noise noise,
                                        std::int64_t budget);

}  // namespace leeway
