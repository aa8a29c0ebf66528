#include "analysis/playback/measures.hpp"

#include <algorithm>

namespace leeway {

Effort measure_effort(const Route& route, int frames_per_second) {
  const Replay& inputs = route.inputs;
  const double frames = route.ending.frames;
  Effort effort{.total_actions = static_cast<int>(inputs.size())};
  effort.actions_per_second = effort.total_actions * frames_per_second / frames;
  if (!inputs.empty()) effort.frames_per_action = frames / effort.total_actions;
  for (std::size_t index = 1; index < inputs.size(); ++index) {
    const int gap = inputs[index].frame - inputs[index - 1].frame;
    effort.shortest_gap_frames = std::min(gap, effort.shortest_gap_frames.value_or(gap));
    effort.longest_gap_frames = std::max(gap, effort.longest_gap_frames.value_or(gap));
  }
  return effort;
}

}  // namespace leeway
