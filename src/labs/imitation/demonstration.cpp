#include "labs/imitation/demonstration.hpp"

#include <algorithm>

#include "core/base/error.hpp"
#include "games/playthrough.hpp"

namespace leeway {
namespace {

constexpr int least_seconds = 3;

using AnyTraced = std::variant<Traced<Platformer>, Traced<FullPlatformer>>;

AnyTraced traced(const AnyGame& any_game, const Replay& inputs, int frames) {
  const auto follow = [&]<class G>(const G& game) -> AnyTraced {
    if constexpr (SideOnGame<G>) {
      Traced<G> play{game, trace(game, inputs, frames)};
      for (const auto& state : play.states) play.places.push_back(position_in_tiles(game, state));
      return play;
    }
    throw InputError(ErrorCode::Unsupported, "only plays of platformers can be imitated");
  };
  return std::visit(follow, any_game);
}

}  // namespace

Demonstration::Demonstration(const AnyGame& game, const Replay& inputs, int frames)
    : traced_(traced(game, inputs, frames)),
      frames_(std::visit([](const auto& play) { return static_cast<int>(play.states.size()) - 1; },
                         traced_)),
      idle_resets_(std::visit(
          [](const auto& play) { return retrace(play, [](const auto&, const auto&) {}).resets; },
          traced_)) {}

bool Demonstration::is_telling() const {
  const int second = visit([](const auto& play) { return play.game.profile().frames_per_second; });
  return idle_resets_ > 0 && frames_ >= least_seconds * second;
}

double Demonstration::similarity(const Retracing& retracing) const {
  const double avoided = 1 - static_cast<double>(retracing.resets) / std::max(idle_resets_, 1);
  return 1000 * std::max(avoided, 0.0) + 50 * (1 - retracing.mean_distance / reset_distance);
}

double similarity(std::span<const Demonstration> plays, Controller& controller) {
  double sum = 0;
  for (const Demonstration& demonstration : plays) {
    sum += demonstration.similarity(demonstration.visit([&](const auto& player) {
      return retrace(player, [&](const auto& start, auto on_frame) {
        let_play(player.game, start, controller, on_frame);
      });
    }));
  }
  return sum / static_cast<double>(plays.size());
}

}  // namespace leeway
