#pragma once

// The runner played by the sighted player: whole runs in some style, and the warm-up.

#include <cstdint>

#include "analysis/playback/route.hpp"
#include "analysis/player/style.hpp"
#include "labs/runner/judging.hpp"

namespace leeway {

inline constexpr int longest_simulated_run = 60;

struct SimulatedRun {
  Chain chain;
  Route play;
  Judgement judgement;
};

/// The sighted player must know its level, so the chain is built first, for a player of the
/// style's pace. What the run teaches counts from the next.
SimulatedRun simulate_run(const Profile& profile, const Style& style, const Scorecard& scorecard,
                          std::uint64_t seed);

/// Whether a warm-up is due: at the first failure, and again as early runs tell more of the skill.
bool needs_warm_up(const Scorecard& scorecard);

/// Probst's future work. A simulated player at the user's pace plays many short chains, while its
/// timing error is adjusted until it fails as often as the user. The features that it fails then
/// stand in for the user's weaknesses until their own failures outweigh them.
class WarmingUp {
 public:
  WarmingUp(Profile profile, const Scorecard& user, std::uint64_t seed);

  /// Plays one chain, and returns whether that was the last.
  bool play_chain();

  [[nodiscard]] double share_done() const;
  [[nodiscard]] WarmUp result() const;

 private:
  Profile profile_;
  double failure_rate_;
  std::uint64_t seed_;
  Style style_;
  int chains_ = 0;
  int blocks_ = 0;
  /// Unlike a scorecard's, these never fade.
  PerFeature<Tries> tries_;
};

}  // namespace leeway
