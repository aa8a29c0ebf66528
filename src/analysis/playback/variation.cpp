#include "analysis/playback/variation.hpp"

#include <algorithm>
#include <span>

#include "analysis/hands/hands.hpp"
#include "core/base/random.hpp"

namespace leeway {
namespace {

/// Collects inputs in the route's order, some of them moved.
class Rewriter {
 public:
  void keep(Input input) {
    hands_.keep(input);
    latest_frame_ = std::max(latest_frame_, input.frame);
    inputs_.push_back(input);
  }

  void move(Input input, int offset) { keep(hands_.make(input, offset)); }

  [[nodiscard]] int latest_frame() const { return latest_frame_; }

  Replay in_time_order() && {
    std::ranges::stable_sort(inputs_, {}, &Input::frame);
    return std::move(inputs_);
  }

 private:
  Replay inputs_;
  Hands hands_;
  int latest_frame_ = -1;
};

}  // namespace

Variations::Variations(const Route& route, int frames_per_second)
    : route_(&route), frames_per_second_(frames_per_second) {
  PerButton<int> last_frame(-1);
  for (std::size_t index = 0; index < route.inputs.size(); ++index) {
    const Input& input = route.inputs[index];
    if (last_frame[input.action.button] == input.frame) separate_from_ = index + 1;
    last_frame[input.action.button] = input.frame;
  }
}

Variation Variations::shifted(std::size_t run) const {
  const Replay& inputs = route_->inputs;
  const std::size_t index = run / shifts_per_input;
  int shift = static_cast<int>(run % shifts_per_input) - max_shift_frames;
  if (shift >= 0) ++shift;

  Variation variation{
      .first = std::min(index, first_after(inputs[index].frame + shift - 1)),
      .resume = index,
      .shift = shift,
      .frame_limit = std::max(1, route_->ending.frames + shift),
  };
  Rewriter rewriter;
  for (std::size_t kept = variation.first; kept < index; ++kept) rewriter.keep(inputs[kept]);
  // Once an input lands after all those placed so far, the rest simply move by the shift.
  for (; variation.resume < inputs.size(); ++variation.resume) {
    const Input& input = inputs[variation.resume];
    if (variation.resume >= separate_from_ && input.frame + shift > rewriter.latest_frame()) break;
    rewriter.move(input, shift);
  }
  variation.rewritten = std::move(rewriter).in_time_order();
  return variation;
}

Variation Variations::noisy(Noise noise, std::size_t run) const {
  const double deviation_frames = noise.timing_error_ms * frames_per_second_ / 1000;
  Random random(noise.seed, run);
  Rewriter rewriter;
  for (const Input& input : route_->inputs) {
    rewriter.move(input, whole_frames(random.normal() * deviation_frames));
  }
  return {
      .rewritten = std::move(rewriter).in_time_order(),
      .resume = route_->inputs.size(),
      .frame_limit = relaxed_frame_limit(),
  };
}

std::optional<Variation> Variations::nudged(std::size_t index, int offset) const {
  const Replay& inputs = route_->inputs;
  const Input moved{.frame = inputs[index].frame + offset, .action = inputs[index].action};
  if (moved.frame < 0) return std::nullopt;

  Variation variation{
      .first = offset < 0 ? first_after(moved.frame - 1) : index,
      .resume = offset < 0 ? index + 1 : first_after(moved.frame),
      .frame_limit = relaxed_frame_limit(),
  };
  Rewriter rewriter;
  for (std::size_t other = variation.first; other < variation.resume; ++other) {
    if (other != index && inputs[other].action.button == moved.action.button) return std::nullopt;
    rewriter.keep(other == index ? moved : inputs[other]);
  }
  variation.rewritten = std::move(rewriter).in_time_order();
  return variation;
}

Replay Variations::spelled_out(const Variation& variation) const {
  const std::span inputs(route_->inputs);
  const std::span unchanged = inputs.first(variation.first);
  Replay replay(unchanged.begin(), unchanged.end());
  replay.insert(replay.end(), variation.rewritten.begin(), variation.rewritten.end());
  for (const Input& input : inputs.subspan(variation.resume)) {
    replay.push_back({.frame = input.frame + variation.shift, .action = input.action});
  }
  return replay;
}

std::size_t Variations::first_after(int frame) const {
  const Replay& inputs = route_->inputs;
  return std::ranges::upper_bound(inputs, frame, {}, &Input::frame) - inputs.begin();
}

int Variations::relaxed_frame_limit() const {
  return route_->ending.frames + 2 * frames_per_second_;
}

}  // namespace leeway
