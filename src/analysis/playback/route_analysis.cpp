#include "analysis/playback/route_analysis.hpp"

#include <algorithm>
#include <utility>

namespace leeway {

RouteAnalysis::RouteAnalysis(AnyGame game, std::unique_ptr<VariationPlayer> player, Noise noise,
                             Depth depth)
    : game_(std::move(game)),
      player_(std::move(player)),
      noisy_(game_, *player_, noise),
      depth_(depth),
      variations_(route(), game_.profile().frames_per_second),
      at_start_(inputs_at_start(game_, route())) {}

bool RouteAnalysis::run(std::int64_t work) {
  const std::int64_t work_before = player_->work();
  while (inputs_studied_ < inputs_to_study()) {
    if (player_->work() - work_before >= work) return false;
    study_input(inputs_studied_++);
  }
  return depth_ != Depth::All || noisy_.run(work - (player_->work() - work_before));
}

double RouteAnalysis::share_done() const {
  const std::size_t tasks = inputs_to_study() + (depth_ == Depth::All ? noisy_run_count : 0);
  return static_cast<double>(inputs_studied_ + noisy_.ended()) / static_cast<double>(tasks);
}

Measures RouteAnalysis::measures() const {
  const int shifted_runs = static_cast<int>(variations_.shifted_count());
  return {
      .effort = measure_effort(route(), game_.profile().frames_per_second),
      .travel = measure_travel(game_, route()),
      .shifted = {.runs = shifted_runs,
                  .deaths = shifted_deaths_,
                  .mean_displacement_px = total_displacement_px_ / std::max(1, shifted_runs)},
      .noisy = noisy_.summary(),
      .windows = windows_,
  };
}

std::size_t RouteAnalysis::inputs_to_study() const {
  return depth_ == Depth::Route ? 0 : route().inputs.size();
}

void RouteAnalysis::study_input(std::size_t index) {
  for (std::size_t shift = 0; shift < shifts_per_input; ++shift) {
    const Ending ending = player_->play(variations_.shifted(index * shifts_per_input + shift));
    total_displacement_px_ += distance(ending.position, route().ending.position);
    if (ending.outcome == Outcome::Dead) ++shifted_deaths_;
  }
  if (route().ending.outcome == Outcome::Goal && depth_ == Depth::All) {
    const int frame = route().inputs[index].frame;
    windows_.push_back({.earliest = frame - slack(index, -1),
                        .latest = frame + slack(index, 1),
                        .is_at_start = at_start_[index]});
  }
}

int RouteAnalysis::slack(std::size_t index, int direction) {
  int frames = 0;
  for (; frames < game_.profile().frames_per_second; ++frames) {
    const auto variation = variations_.nudged(index, direction * (frames + 1));
    if (!variation || player_->play(*variation).outcome != Outcome::Goal) break;
  }
  return frames;
}

std::unique_ptr<RouteAnalysis> start_analysis(const AnyGame& game, const Replay& replay,
                                              Noise noise, Depth depth) {
  return std::make_unique<RouteAnalysis>(
      game, make_variation_player(game, make_route(game, replay)), noise, depth);
}

}  // namespace leeway
