#pragma once

// Rates a level by sending a population of sighted players through it, a section at a time. After
// each section the dead are replaced by copies of the living, and the chance to clear the level is
// the product of the shares that passed. The end of a hard level is thus played as often as its
// start, and a chance of one in a million is told from one in a thousand.
//
// Players who share their plans share their luck too. A long level evens that out over its many
// hazards. On a short one the population is split into parties that each plan alone, and how much
// they differ goes into the confidence interval.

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
