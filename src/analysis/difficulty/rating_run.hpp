#pragma once

// Rates a level by sending a population of sighted players through it, a section at a time. After
// each section the dead are replaced by copies of the living, and the chance to clear the level is
// the product of the shares that passed. The end of a hard level is thus played as often as its
// start, and a chance of one in a million is told from one in a thousand.
//
// Players who share their habits share their luck too. A long level evens that out over its many
// hazards. On a short one the population is split into parties that each plan alone.

#include <memory>
#include <optional>

#include "analysis/difficulty/gates.hpp"
#include "analysis/difficulty/rating.hpp"
#include "analysis/player/player.hpp"
#include "analysis/player/scouting.hpp"

namespace leeway {

/// Who plays.
struct Population {
  People people;
  /// In milliseconds. Without one they are people at large.
  std::optional<double> timing_error;
  std::uint64_t seed = 0;
  /// The frames that may be simulated. With few, few play.
  std::int64_t budget = 0;
};

class RatingRun {
 public:
  RatingRun(AnyGame game, const Scouted& scouted, const Population& population);

  /// Simulates about `work` more frames, and returns whether it has ended.
  bool run(std::int64_t work);
  [[nodiscard]] double share_done() const;
  [[nodiscard]] const Rating& rating() const { return rating_; }

 private:
  struct Play {
    std::shared_ptr<const Player> player;
    Reflexes reflexes;
    /// The fewest tiles left from any place where it has stood.
    double nearest = 0;
  };

  /// How some players fared in the present section.
  struct Heat {
    std::vector<Play> survivors;
    /// With the tiles that each had left.
    std::vector<std::pair<double, Death>> deaths;

    [[nodiscard]] int size() const { return static_cast<int>(survivors.size() + deaths.size()); }
  };

  [[nodiscard]] const Gate& gate() const { return gates_[rating_.sections.size()]; }
  [[nodiscard]] bool has_route() const { return way_.back().outcome == Outcome::Goal; }
  [[nodiscard]] Play play_from(const AnyState& state, const Reflexes& reflexes, int player) const;
  [[nodiscard]] Random random_for(int player) const;
  void play_section(const Play& entrant, Player& player, Random& random, Heat& heat);
  void play_by_sight();
  [[nodiscard]] bool may_heart_do_better() const;
  void play_by_heart();
  void end_section();

  AnyGame game_;
  /// The search's route, or its way to the nearest point, and the state at each of its frames.
  Replay inputs_;
  std::vector<AnyState> way_;
  CostToGo table_;
  std::vector<Gate> gates_;
  Population population_;
  std::vector<std::unique_ptr<Party>> parties_;
  std::vector<Play> entrants_;
  Heat by_sight_;
  Heat by_heart_;
  bool is_sight_done_ = false;
  std::int64_t simulated_frames_ = 0;
  /// By the end of the present section.
  std::int64_t allowance_ = 0;
  Rating rating_;
};

}  // namespace leeway
