#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "analysis/playback/measures.hpp"
#include "analysis/playback/variation_player.hpp"

namespace leeway {

/// Takes the measures of a replay, a slice at a time.
template <Game G>
class Analysis {
 public:
  Analysis(G game, const Replay& replay, Noise noise, Depth depth = Depth::All)
      : game_(std::move(game)),
        route_(make_route(game_, replay)),
        noise_(noise),
        depth_(depth),
        variations_(route_, game_.profile().frames_per_second),
        player_(game_, route_) {}

  // Its members point to one another.
  Analysis(const Analysis&) = delete;
  Analysis& operator=(const Analysis&) = delete;
  ~Analysis() = default;

  /// Simulates about `work` more frames, and returns whether all is measured.
  bool run(std::int64_t work) {
    const std::int64_t work_before = player_.work();
    for (; tasks_done_ < task_count() && player_.work() - work_before < work; ++tasks_done_) {
      if (tasks_done_ < route_.inputs.size()) {
        study_input(tasks_done_);
      } else {
        play_noisy(tasks_done_ - route_.inputs.size());
      }
    }
    return tasks_done_ == task_count();
  }

  [[nodiscard]] double share_done() const {
    return static_cast<double>(tasks_done_) / static_cast<double>(task_count());
  }

  [[nodiscard]] const G& game() const { return game_; }
  [[nodiscard]] const Route& route() const { return route_; }

  /// Call once `run` has returned true.
  [[nodiscard]] Measures measures() const {
    const int shifted_runs = static_cast<int>(variations_.shifted_count());
    std::vector<double> progress = noisy_progress_;
    std::ranges::sort(progress);
    return {
        .effort = measure_effort(route_, game_.profile().frames_per_second),
        .travel = measure_travel(game_, route_),
        .shifted = {.runs = shifted_runs,
                    .deaths = shifted_deaths_,
                    .mean_displacement_px = total_displacement_px_ / std::max(1, shifted_runs)},
        .noisy = {.finish_rate = static_cast<double>(noisy_finishes_) / noisy_run_count,
                  .median_progress = progress.empty() ? 0 : progress[progress.size() / 2]},
        .windows = windows_,
    };
  }

 private:
  [[nodiscard]] std::size_t task_count() const {
    if (depth_ == Depth::Route) return 0;
    return route_.inputs.size() + (depth_ == Depth::All ? noisy_run_count : 0);
  }

  void study_input(std::size_t index) {
    for (std::size_t shift = 0; shift < shifts_per_input; ++shift) {
      const Ending ending = player_.play(variations_.shifted(index * shifts_per_input + shift));
      total_displacement_px_ += distance(ending.position, route_.ending.position);
      if (ending.outcome == Outcome::Dead) ++shifted_deaths_;
    }
    if (route_.ending.outcome == Outcome::Goal && depth_ == Depth::All) {
      const int frame = route_.inputs[index].frame;
      windows_.push_back({.earliest = frame - slack(index, -1), .latest = frame + slack(index, 1)});
    }
  }

  /// How many frames, up to a second's worth, an input can move one way before the route fails.
  int slack(std::size_t index, int direction) {
    int frames = 0;
    for (; frames < game_.profile().frames_per_second; ++frames) {
      const auto variation = variations_.nudged(index, direction * (frames + 1));
      if (!variation || player_.play(*variation).outcome != Outcome::Goal) break;
    }
    return frames;
  }

  void play_noisy(std::size_t run) {
    const Ending ending = player_.play(variations_.noisy(noise_, run));
    if (ending.outcome == Outcome::Goal) {
      ++noisy_finishes_;
      noisy_progress_.push_back(1);
    } else {
      noisy_progress_.push_back(share_of_way(game_, ending.position));
    }
  }

  G game_;
  Route route_;
  Noise noise_;
  Depth depth_;
  Variations variations_;
  VariationPlayer<G> player_;

  std::size_t tasks_done_ = 0;
  int shifted_deaths_ = 0;
  double total_displacement_px_ = 0;
  int noisy_finishes_ = 0;
  std::vector<double> noisy_progress_;
  std::vector<Window> windows_;
};

}  // namespace leeway
