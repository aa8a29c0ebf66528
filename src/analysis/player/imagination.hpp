#pragma once

#include "analysis/player/company.hpp"
#include "analysis/player/policy.hpp"
#include "analysis/player/rehearsal.hpp"

namespace leeway {

/// Rehearses in a player's picture of the game, and judges the outcomes by their policy.
template <SideOnGame G>
class Imagination : public Rehearsal<G> {
 public:
  /// Both must outlive it.
  Imagination(const G& game, const Policy& policy) : Rehearsal<G>(game), policy_(&policy) {}

  [[nodiscard]] const Policy& policy() const { return *policy_; }

  [[nodiscard]] int node_of(const G::State& state) const {
    if (state.outcome == Outcome::Playing) return policy_->roadmap().nearest(this->bin_of(state));
    return state.outcome == Outcome::Goal ? Roadmap::goal : Roadmap::dead;
  }

  [[nodiscard]] double value_of(const G::State& state) const {
    return policy_->value_of(node_of(state));
  }

  [[nodiscard]] double threat_in(const G::State& state) const {
    if (state.outcome != Outcome::Playing) return 0;
    const G& game = this->game();
    return threat_of(game.actors(state, Sleepers::LeftOut), game.gait(state), game.profile(),
                     policy_->reflexes());
  }

 private:
  const Policy* policy_;
};

}  // namespace leeway
