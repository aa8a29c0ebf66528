#include "imitation/sighted_retracing.hpp"

#include "difficulty/sighted_player.hpp"

namespace leeway {
namespace {

/// Apart from the streams of simulated plays, so that no imitator shares its target's errors.
constexpr std::uint64_t retracing_stream = std::uint64_t{1} << 43U;

template <SideOnGame G>
Retracing retrace_as(const Traced<G>& target, const Style& style, std::uint64_t seed) {
  const G& game = target.game;
  const CostToGo table(game.course(), game.profile(), game.reach(),
                       costs_of(style.taste, *game.course().level));
  const Reflexes reflexes = reflexes_of(style, game.profile());
  Foresight<G> foresight(game, table, reflexes, seed);
  Random random(seed, retracing_stream);
  return retrace(target, [&](const G::State& start, auto on_frame) {
    SightedPlayer<G> player(game, reflexes, start);
    bool goes_on = true;
    while (goes_on && player.state().outcome == Outcome::Playing) {
      player.play_on(foresight, random,
                     [&](const G::State& state) { goes_on = goes_on && on_frame(state); });
    }
  });
}

}  // namespace

double similarity(const Demonstration& play, const Style& style, std::uint64_t seed) {
  return play.similarity(
      play.visit([&](const auto& target) { return retrace_as(target, style, seed); }));
}

}  // namespace leeway
