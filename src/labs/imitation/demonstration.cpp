#include "labs/imitation/demonstration.hpp"

#include <algorithm>

#include "core/base/error.hpp"
#include "games/playthrough.hpp"

namespace leeway {
namespace {

constexpr int least_seconds = 3;

Traced trace_play(const AnyGame& game, const Replay& inputs, int frames) {
  if (game.profile().is_top_down()) {
    throw InputError(ErrorCode::Unsupported, "only plays of platformers can be imitated");
  }
  Traced play{game, trace(game, inputs, frames)};
  for (const AnyState& state : play.states) play.places.push_back(position_in_tiles(game, state));
  return play;
}

}  // namespace

Demonstration::Demonstration(const AnyGame& game, const Replay& inputs, int frames)
    : traced_(trace_play(game, inputs, frames)),
      idle_resets_(retrace(traced_, [](const auto&, const auto&) {}).resets) {}

std::shared_ptr<const Roadmap> Demonstration::roadmap() const {
  if (!roadmap_) roadmap_ = start_survey(traced_.game, traced_.states)->finish();
  return roadmap_;
}

bool Demonstration::is_telling() const {
  const int second = traced_.game.profile().frames_per_second;
  return idle_resets_ > 0 && frames() >= least_seconds * second;
}

double Demonstration::similarity(const Retracing& retracing) const {
  const double avoided = 1 - static_cast<double>(retracing.resets) / std::max(idle_resets_, 1);
  return 1000 * std::max(avoided, 0.0) + 50 * (1 - retracing.mean_distance / reset_distance);
}

double similarity(std::span<const Demonstration> plays, Controller& controller) {
  double sum = 0;
  for (const Demonstration& demonstration : plays) {
    const Traced& player = demonstration.traced();
    sum += demonstration.similarity(retrace(player, [&](const AnyState& start, auto on_frame) {
      let_play(player.game, start, controller, on_frame);
    }));
  }
  return sum / static_cast<double>(plays.size());
}

}  // namespace leeway
