#pragma once

// Players do what they did the last time that things looked like this, as long as they can see that
// it works. That spares most of their thinking. It is also how they misjudge enemies, since a habit
// knows only roughly where those are.

#include <ankerl/unordered_dense.h>

#include <optional>

#include "analysis/player/lookahead.hpp"

namespace leeway {

template <SideOnGame G>
class Habits {
 public:
  /// The imagination must outlive it.
  explicit Habits(Imagination<G>& imagination)
      : imagination_(&imagination), lookahead_(imagination) {}

  Decision decide(const Situation<G>& situation) {
    if (!situation.start.is_playing()) return lookahead_.decide(situation);
    const Gait gait = imagination_->game().gait(situation.start.state);
    const Cue cue = cue_of(situation, gait);
    const auto known = habits_.find(cue);
    if (known != habits_.end() && situation.impatience < trusting_impatience) {
      if (std::optional<Decision> recalled = recall(known->second, situation.start, gait))
        return *std::move(recalled);
    }
    Decision made = lookahead_.decide(situation);
    if (std::isfinite(made.cost)) habits_[cue] = {made, gait.feet.x, situation.start.frame};
    return made;
  }

 private:
  /// In lives. One who is more impatient than this sees that their habits get them nowhere.
  static constexpr double trusting_impatience = 0.3;
  /// In lives. A habit works if it ends within this of where it did.
  static constexpr double tolerance = 0.015;

  struct Cue {
    StateBin bin;
    Buttons held;
    bool is_rising = false;
    bool is_fresh_from_air = false;
    std::int32_t is_wary = 0;
    Impression company{};

    bool operator==(const Cue&) const = default;
  };

  struct Habit {
    Decision decision;
    /// Where and when it was made.
    double x = 0;
    int start = 0;
  };

  [[nodiscard]] Cue cue_of(const Situation<G>& situation, const Gait& gait) const {
    const G& game = imagination_->game();
    const typename G::State& state = situation.start.state;
    Cue cue{bin_of(gait, game.reach()), state.held, game.posture(state).fall_speed < 0,
            situation.is_fresh_from_air, situation.is_wary() ? 1 : 0};
    if (situation.has_company)
      cue.company = impression_of(game.actors(state, Sleepers::LeftOut), gait);
    return cue;
  }

  std::optional<Decision> recall(const Habit& habit, const Moment<G>& start, const Gait& gait) {
    // A runner who is a little further on acts that much sooner.
    const bool runs =
        !gait.is_airborne && std::abs(bin_of(gait, imagination_->game().reach()).speed) > 1;
    const int shift =
        start.frame - habit.start - (runs ? whole_frames((gait.feet.x - habit.x) / gait.speed) : 0);
    Decision made = habit.decision;
    for (Leg* const leg : {&made.first, &made.whole}) {
      for (Input& input : leg->inputs) input.frame = std::max(input.frame + shift, start.frame);
      leg->end = std::max(leg->end + shift, start.frame + 1);
    }
    // A flight may end a little sooner than it did.
    const int until = std::max(made.whole.end - (made.has_flight ? 2 : 0), start.frame + 2);
    Moment<G> end = start;
    imagination_->follow_through(made.whole.inputs, end, until);
    if (imagination_->value_of(end.state) > made.whole.value + tolerance) return std::nullopt;
    if (made.has_flight) made.first.end = end.frame;
    return made;
  }

  Imagination<G>* imagination_;
  Lookahead<G> lookahead_;
  ankerl::unordered_dense::map<Cue, Habit, BytesHash> habits_;
};

}  // namespace leeway
