#include "analysis/player/simulated_plays.hpp"

#include <limits>

#include "analysis/player/player.hpp"
#include "analysis/player/scouting.hpp"
#include "games/replay_limits.hpp"

namespace leeway {
namespace {

/// Apart from the streams of ratings, noisy runs and rollouts.
constexpr std::uint64_t play_stream = std::uint64_t{1} << 42U;
/// In frames. An ordinary level is surveyed in a tenth of it.
constexpr std::int64_t scouting_budget = 20'000'000;

class SightedPlays final : public SimulatedPlays {
 public:
  SightedPlays(AnyGame game, const Style& style, std::uint64_t seed)
      : game_(std::move(game)),
        style_(style),
        scouting_(game_, {.budget = scouting_budget}),
        seed_(seed),
        random_(seed, play_stream) {}

  bool run(std::int64_t work) override {
    if (!party_ && !scouting_.run(work)) return false;
    const Reflexes reflexes = reflexes_of(style_, game_);
    if (!party_)
      party_ = make_party(game_, scouting_.roadmap(), reflexes, seed_,
                          costs_of(style_.taste, game_.level()));
    if (!player_) {
      play_ = {};
      player_ = party_->player_at(game_.start(), reflexes);
      player_->record_into(play_.inputs);
    }
    for (std::int64_t done = 0; done < work && goes_on();) done += player_->play_on(random_, {});
    play_.ending = {player_->outcome(), player_->frame(), game_.position(player_->state())};
    if (goes_on()) return false;
    player_.reset();
    return true;
  }

  [[nodiscard]] const Route& play() const override { return play_; }

 private:
  [[nodiscard]] bool goes_on() const {
    const bool is_too_long =
        player_->frame() > max_replay_frame / 2 || std::ssize(play_.inputs) > max_replay_inputs / 2;
    return player_->outcome() == Outcome::Playing && !is_too_long && !player_->has_given_up();
  }

  AnyGame game_;
  Style style_;
  Scouting scouting_;
  std::unique_ptr<Party> party_;
  std::uint64_t seed_;
  Random random_;
  std::unique_ptr<Player> player_;
  Route play_;
};

}  // namespace

const Route& SimulatedPlays::play_once() {
  while (!run(std::numeric_limits<std::int64_t>::max())) {
  }
  return play();
}

std::unique_ptr<SimulatedPlays> simulate_plays(const AnyGame& game, const Style& style,
                                               std::uint64_t seed) {
  return std::make_unique<SightedPlays>(game, style, seed);
}

}  // namespace leeway
