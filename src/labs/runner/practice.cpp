#include "labs/runner/practice.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "analysis/player/simulated_plays.hpp"
#include "labs/runner/builder.hpp"

namespace leeway {
namespace {

constexpr int warm_up_chains = 48;
/// These only find the timing error.
constexpr int trial_chains = 8;
constexpr int blocks_a_chain = 5;
constexpr int plays_a_chain = 5;
/// About where a beginner's runs end.
constexpr double warm_up_difficulty = 0.2;
/// A player who fails less is still given failures enough to learn from.
constexpr double least_failure_rate = 0.06;
constexpr double tiles_a_block = 9;

}  // namespace

SimulatedRun simulate_run(const Profile& profile, const Style& style, const Scorecard& scorecard,
                          std::uint64_t seed) {
  const double tiles_a_second =
      style.pace * reach_of(profile).top_speed * profile.frames_per_second;
  const Form form{style.pace, tiles_a_block / tiles_a_second};
  Builder builder(profile, seed);
  for (int block = 1; block < longest_simulated_run; ++block) {
    builder.add(scorecard, difficulty_at(builder.chain().back().end(), form));
  }
  builder.add_plain();
  const AnyGame game = game_of(builder.chain(), profile);
  const Route play = simulate_plays(game, style, seed)->play_once();
  return {builder.chain(), play, judge(builder.chain(), game, play.inputs, play.ending.frames)};
}

bool needs_warm_up(const Scorecard& scorecard) {
  return scorecard.blocks.failed > 0 &&
         (!scorecard.warm_up || scorecard.runs == 3 || scorecard.runs == 8);
}

WarmingUp::WarmingUp(Profile profile, const Scorecard& user, std::uint64_t seed)
    : profile_(std::move(profile)),
      // One early fall is poor evidence, so a few usual blocks are added to the user's.
      failure_rate_(
          std::max((user.blocks.failed + 0.5) / (user.blocks.total() + 5), least_failure_rate)),
      seed_(seed),
      style_{.timing_error_ms = user.warm_up ? user.warm_up->timing_error_ms : 60,
             .pace = std::max(user.pace, 0.3)} {}

bool WarmingUp::play_chain() {
  const std::uint64_t seed = Random(seed_, chains_).next();
  const Chain chain = finite_chain(profile_, seed, blocks_a_chain, warm_up_difficulty);
  const AnyGame game = game_of(chain, profile_);
  const std::unique_ptr<SimulatedPlays> plays = simulate_plays(game, style_, seed);
  Tries all;
  for (int count = 0; count < plays_a_chain; ++count) {
    const Route& play = plays->play_once();
    for (const auto [block, is_cleared] :
         judge(chain, game, play.inputs, play.ending.frames).attempts) {
      const auto outcome = is_cleared ? &Tries::cleared : &Tries::failed;
      all.*outcome += 1;
      if (chains_ < trial_chains) continue;
      ++blocks_;
      for (const Feature feature : all_features) {
        if (chain[block].features[feature]) tries_[feature].*outcome += 1;
      }
    }
  }

  // A staircase, whose steps shorten once the trial is over.
  const double shortfall = std::clamp(1 - all.failure_rate() / failure_rate_, -2.0, 1.0);
  const double step = chains_ < trial_chains ? 0.2 : 0.04;
  style_.timing_error_ms = std::clamp(style_.timing_error_ms * (1 + step * shortfall), 10.0, 200.0);
  return ++chains_ == warm_up_chains;
}

double WarmingUp::share_done() const {
  return static_cast<double>(chains_) / warm_up_chains;
}

WarmUp WarmingUp::result() const {
  WarmUp warm_up{.timing_error_ms = std::round(style_.timing_error_ms), .blocks = blocks_};
  double sum = 0;
  for (const Feature feature : all_features) {
    warm_up.risks[feature] =
        (tries_[feature].failed + 1) / (tries_[feature].total() + 1 / failure_rate_);
    sum += warm_up.risks[feature];
  }
  for (const Feature feature : all_features) warm_up.risks[feature] *= all_features.size() / sum;
  return warm_up;
}

}  // namespace leeway
