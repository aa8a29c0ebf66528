#pragma once

// The plans that simulated players have made on a level, which all of them share. Most of a rating
// is then spent on playing rather than on searching.

#include <ankerl/unordered_dense.h>

#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "analysis/forgiving/manoeuvres.hpp"

namespace leeway {

/// A plan for the next second or two. Its frames count from its own start.
template <Game G>
struct LocalPlan {
  Replay inputs;
  /// Element n is the state after n frames.
  std::vector<typename G::State> path;

  [[nodiscard]] int frames() const { return static_cast<int>(path.size()) - 1; }
};

/// A way from one of its frames on.
template <Game G>
struct PlanCursor {
  const LocalPlan<G>* way = nullptr;
  int from = 0;
};

template <SideOnGame G>
class PlanCache {
 public:
  using State = G::State;

  /// The game must outlive it.
  explicit PlanCache(const G& game) : game_(&game) {}

  /// Keeps a way for the player who made it.
  const LocalPlan<G>& add(const State& start, Replay inputs, int frames) {
    LocalPlan<G>& way = ways_.emplace_back(std::move(inputs), std::vector{start});
    State state = start;
    auto input = way.inputs.begin();
    for (int frame = 0; frame < frames && state.outcome == Outcome::Playing; ++frame) {
      for (; input != way.inputs.end() && input->frame <= frame; ++input) {
        game_->apply(state, input->action);
      }
      game_->advance(state);
      way.path.push_back(state);
    }
    return way;
  }

  /// Offers a way to everyone.
  void share(const LocalPlan<G>& way) {
    for (int frame = 0; frame < way.frames() && checkpoint({&way, frame}); ++frame) {
      std::vector<PlanCursor<G>>& known = by_bin_[bin_of(way.path[frame])];
      if (known.empty() || known.back().way != &way) known.push_back({&way, frame});
    }
  }

  /// The ways that pass through states like this one, oldest first.
  [[nodiscard]] std::span<const PlanCursor<G>> ways_from(const State& state) const {
    const auto known = by_bin_.find(bin_of(state));
    return known == by_bin_.end() ? std::span<const PlanCursor<G>>() : known->second;
  }

  /// The frame of a way at which it is judged: on the ground 1.1 s on or more, or at the goal.
  /// Empty if too little of the way is left.
  [[nodiscard]] std::optional<int> checkpoint(PlanCursor<G> on) const {
    const LocalPlan<G>& way = *on.way;
    if (on.from > way.frames()) return std::nullopt;
    int frame = on.from + 11 * game_->profile().frames_per_second / 10;
    while (frame <= way.frames() && game_->gait(way.path[frame]).is_airborne) ++frame;
    if (frame <= way.frames()) return frame;
    if (way.path.back().outcome == Outcome::Goal) return way.frames();
    return std::nullopt;
  }

  [[nodiscard]] StanceBin bin_of(const State& state) const {
    StanceBin bin = place_of(*game_, state, coarse_resolution);
    bin.held = static_cast<std::uint8_t>(state.held.bits());
    return bin;
  }

 private:
  const G* game_;
  std::deque<LocalPlan<G>> ways_;
  ankerl::unordered_dense::map<StanceBin, std::vector<PlanCursor<G>>, BytesHash> by_bin_;
};

}  // namespace leeway
