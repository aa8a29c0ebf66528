#include "labs/imitation/sighted_retracing.hpp"

#include <algorithm>

#include "analysis/player/player.hpp"

namespace leeway {
namespace {

/// Apart from the streams of simulated plays, so that no imitator shares its target's errors.
constexpr std::uint64_t retracing_stream = std::uint64_t{1} << 43U;

/// Means over the frames of a play.
class Bearing {
 public:
  void add(const Gait& gait) {
    ++frames_;
    rows_ += gait.feet.y;
    if (gait.is_airborne) ++airborne_;
  }

  [[nodiscard]] double air() const { return airborne_ / std::max(frames_, 1.0); }
  [[nodiscard]] double row() const { return rows_ / std::max(frames_, 1.0); }

 private:
  double frames_ = 0;
  double airborne_ = 0;
  double rows_ = 0;
};

}  // namespace

Likeness likeness(const Demonstration& play, const Style& style, std::uint64_t seed) {
  const Traced& target = play.traced();
  const AnyGame& game = target.game;
  const Reflexes reflexes = reflexes_of(style, game);
  const std::unique_ptr<Party> party =
      make_party(game, play.roadmap(), reflexes, seed, costs_of(style.taste, game.level()));
  Random random(seed, retracing_stream);
  Bearing own;
  const Retracing retracing = retrace(target, [&](const AnyState& start, auto on_frame) {
    const std::unique_ptr<Player> player = party->player_at(start, reflexes);
    bool goes_on = true;
    while (goes_on && player->outcome() == Outcome::Playing) {
      player->play_on(random, [&](const AnyState& state) {
        if (goes_on) own.add(game.gait(state));
        goes_on = goes_on && on_frame(state);
      });
    }
  });
  Bearing theirs;
  for (const auto& state : target.states) theirs.add(game.gait(state));
  return {play.similarity(retracing), own.air() - theirs.air(), own.row() - theirs.row()};
}

}  // namespace leeway
