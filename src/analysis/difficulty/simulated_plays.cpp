#include "analysis/difficulty/simulated_plays.hpp"

#include <limits>
#include <optional>
#include <stdexcept>

#include "analysis/difficulty/players.hpp"
#include "games/replay_limits.hpp"

namespace leeway {
namespace {

/// Apart from the streams of ratings, noisy runs and rollouts.
constexpr std::uint64_t play_stream = std::uint64_t{1} << 42U;
/// A player who gets no nearer to the goal for this long gives up.
constexpr int play_patience_seconds = 12;

class SightedPlays final : public SimulatedPlays {
 public:
  SightedPlays(AnyGame game, const Style& style, std::uint64_t seed)
      : game_(std::move(game)),
        table_(game_.course(), game_.profile(), game_.reach(),
               costs_of(style.taste, *game_.course().level)),
        reflexes_(reflexes_of(style, game_.profile())),
        party_(make_party(game_, table_, reflexes_, seed)),
        random_(seed, play_stream) {}

  bool run(std::int64_t work) override {
    Player& player = player_ ? *player_ : begin();
    const std::int64_t before = party_->simulated_frames();
    while (party_->simulated_frames() - before < work) {
      if (!play_on(player)) {
        player_.reset();
        return true;
      }
    }
    return false;
  }

  [[nodiscard]] const Route& play() const override { return play_; }

 private:
  Player& begin() {
    play_ = {};
    nearest_ = std::numeric_limits<double>::max();
    progressed_at_ = 0;
    player_ = make_player(game_, reflexes_, game_.start());
    player_->record_into(play_.inputs);
    return *player_;
  }

  /// Returns whether the play goes on.
  bool play_on(Player& player) {
    player.play_on(*party_, random_, [&](const AnyState& state) {
      const Gait gait = game_.gait(state);
      if (gait.is_airborne || table_.frames_from(gait) > nearest_ - 1) return;
      nearest_ = table_.frames_from(gait);
      progressed_at_ = player.frame();
    });
    play_.ending = {player.state().outcome, player.frame(), game_.position(player.state())};
    const bool is_too_long =
        player.frame() > max_replay_frame / 2 || std::ssize(play_.inputs) > max_replay_inputs / 2;
    const int patience = play_patience_seconds * game_.profile().frames_per_second;
    return play_.ending.outcome == Outcome::Playing && !is_too_long &&
           player.frame() - progressed_at_ < patience;
  }

  AnyGame game_;
  CostToGo table_;
  Reflexes reflexes_;
  std::unique_ptr<Party> party_;
  Random random_;
  std::unique_ptr<Player> player_;
  Route play_;
  /// The fewest frames left from any place where the player has stood, and when they stood there.
  double nearest_ = 0;
  int progressed_at_ = 0;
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
