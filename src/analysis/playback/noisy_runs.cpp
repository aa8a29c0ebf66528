#include "analysis/playback/noisy_runs.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace leeway {
namespace {

/// Bounds the memory of a cohort. Only a route of over 500 inputs needs more than one.
constexpr std::size_t most_cohort_inputs = 500'000;

}  // namespace

NoisyRuns::NoisyRuns(const AnyGame& game, const VariationPlayer& player, Noise noise)
    : game_(&game),
      route_(&player.route()),
      noise_(noise),
      variations_(*route_, game.profile().frames_per_second),
      branches_(player.make_branches()) {}

bool NoisyRuns::run(std::int64_t work) {
  const std::int64_t frames_before = simulated_frames_;
  while (ended() < noisy_run_count && simulated_frames_ - frames_before < work) {
    if (legs_.empty()) begin_round();
    play_from_next_state();
  }
  return ended() == noisy_run_count;
}

void NoisyRuns::begin_cohort() {
  const int size = static_cast<int>(most_cohort_inputs / (route_->inputs.size() + 1)) + 1;
  cohort_.clear();
  for (int run = 0; run < std::min(size, noisy_run_count - ended()); ++run) {
    cohort_.push_back(variations_.noisy(noise_, ended() + run));
    legs_.push_back(leg_of(run, 0, 0));
  }
  input_ = 0;
  branches_->restart();
}

void NoisyRuns::begin_round() {
  if (next_legs_.empty()) {
    begin_cohort();
  } else {
    std::swap(legs_, next_legs_);
    ++input_;
    branches_->end_round();
  }
  // Legs that tie are alike, so their order decides nothing.
  std::ranges::sort(legs_, std::greater(), [](const Leg& leg) {
    return (static_cast<std::uint64_t>(leg.state) << 32U) + leg.frames;
  });
}

void NoisyRuns::play_from_next_state() {
  const int state = legs_.back().state;
  branches_->resume(state);
  Ending ending;
  for (; !legs_.empty() && legs_.back().state == state; legs_.pop_back()) {
    const Leg& leg = legs_.back();
    const Variation& run = cohort_[leg.run];
    ending = branches_->play_until(leg.frames);
    const bool has_input =
        input_ < run.rewritten.size() && run.rewritten[input_].frame < run.frame_limit;
    if (has_input && ending.outcome == Outcome::Playing) {
      const int next = branches_->branch(run.rewritten[input_].action);
      next_legs_.push_back(leg_of(leg.run, input_ + 1, next));
    } else {
      end_run(ending);
    }
  }
  simulated_frames_ += ending.frames;
}

NoisyRuns::Leg NoisyRuns::leg_of(int run, std::size_t input, int state) const {
  const Replay& inputs = cohort_[run].rewritten;
  const int limit = cohort_[run].frame_limit;
  const int from = input > 0 ? inputs[input - 1].frame : 0;
  const int to = input < inputs.size() ? std::min(inputs[input].frame, limit) : limit;
  return {.state = state, .frames = to - from, .run = run};
}

void NoisyRuns::end_run(const Ending& ending) {
  const bool has_finished = ending.outcome == Outcome::Goal;
  if (has_finished) ++finishes_;
  progress_.push_back(has_finished ? 1 : share_of_way(*game_, ending.position));
}

NoisySummary NoisyRuns::summary() const {
  std::vector<double> progress = progress_;
  std::ranges::sort(progress);
  return {.finish_rate = static_cast<double>(finishes_) / noisy_run_count,
          .median_progress = progress.empty() ? 0 : progress[progress.size() / 2]};
}

}  // namespace leeway
