#pragma once

// Plays on from every kind of state that it can get to. Each of its nodes was really reached, but
// stands for all the states in its bin, so it can miss a way that needs exact timing.

#include <ankerl/unordered_dense.h>

#include <deque>
#include <utility>

#include "audit/bins.hpp"
#include "audit/move_graph.hpp"
#include "playback/tally.hpp"

namespace leeway {

template <SideOnGame G>
class Explorer {
 public:
  using State = G::State;

  /// Keeps its memory under about 200 MB.
  static constexpr int max_nodes = 1'500'000;

  explicit Explorer(G game) : game_(std::move(game)) { add(game_.start()); }

  /// Returns the frames that it simulated.
  std::int64_t expand_next() {
    const int node = waiting_.front().first;
    const State state = waiting_.front().second;
    waiting_.pop_front();
    frames_ = 0;
    for_each_hold(state, [&](Buttons held) { follow(node, state, held); });
    return frames_;
  }

  [[nodiscard]] bool is_done() const { return waiting_.empty(); }

  /// What has not been played on must be given the benefit of the doubt.
  void give_up() {
    for (const auto& [node, state] : waiting_) graph_.mark_way_out(node);
    waiting_.clear();
  }

  /// Takes in the coins of a run that a search found, and goes on from where it stood. Returns
  /// those cells.
  std::vector<Cell> learn(const std::vector<State>& run) {
    std::vector<Cell> footings;
    for (const State& state : run) {
      purse_.collect(game_, state, 0);
      const std::optional<Cell> footing = footing_in(state);
      if (!footing || state.outcome != Outcome::Playing) continue;
      footings.push_back(*footing);
      if constexpr (std::same_as<G, FullPlatformer>) {
        add({static_cast<const Body&>(state)});  // Without its enemies, or the movers' clock.
      } else {
        add(state);
      }
    }
    return footings;
  }

  [[nodiscard]] MoveGraph& graph() { return graph_; }
  [[nodiscard]] const Purse& purse() const { return purse_; }

 private:
  [[nodiscard]] std::optional<Cell> footing_in(const State& state) const {
    return footing_of(*game_.course().level, game_.gait(state),
                      0.5 * game_.profile().body_width / one_tile);
  }

  int add(State state, bool is_at_edge = false) {
    // Once the rise is over, holding jump only stands in the way of the next one.
    if (state.vy >= 0) game_.apply(state, release(Button::Jump));
    Bin bin = bin_of(game_, state, game_.gait(state));
    bin.is_at_edge = is_at_edge;
    const auto [known, is_new] = nodes_.try_emplace(bin, graph_.size());
    if (is_new) waiting_.emplace_back(graph_.add_node(footing_in(state)), state);
    return known->second;
  }

  /// A physics that can run always does, since walking reaches nothing more.
  void for_each_hold(const State& state, auto visit) const {
    const Buttons usable = game_.profile().buttons;
    const Buttons still = Buttons().with(Button::Run, usable.has(Button::Run));
    const bool may_jump = state.held.has(Button::Jump) || game_.is_jump(state, press(Button::Jump));
    for (const Buttons held :
         {still.with(Button::Right, true), still.with(Button::Left, true), still}) {
      visit(held);
      if (may_jump) visit(held.with(Button::Jump, true));
      if (usable.has(Button::Dash) && held != still) visit(held.with(Button::Dash, true));
    }
    unsigned offered = 0;
    game_.for_each_move(state, [&](Buttons held) { offered |= held.bits(); });
    for (const Button button : {Button::Up, Button::Down}) {
      if (Buttons::from_bits(offered).has(button)) visit(still.with(button, true));
    }
  }

  /// Holds the buttons for a step, and for as much longer as it takes to leave the bin.
  void follow(int node, State state, Buttons held) {
    Gait gait = game_.gait(state);
    const Bin origin = bin_of(game_, state, gait);
    const int step = std::max(game_.profile().frames_per_second / 15, 1);
    const int patience = game_.profile().frames_per_second * (origin.phase > 0 ? 10 : 1);
    hold(game_, state, held);
    for (int frame = 1; frame <= patience; ++frame) {
      const State before = state;
      const bool was_airborne = gait.is_airborne;
      game_.advance(state);
      ++frames_;
      if (state.outcome == Outcome::Dead) return;
      purse_.collect(game_, state, 0);
      if (state.outcome == Outcome::Goal) {
        graph_.mark_way_out(node);
        return;
      }
      gait = game_.gait(state);
      if (!was_airborne && gait.is_airborne && state.vy >= 0)
        graph_.add_move(node, add(before, true));
      const bool has_landed = was_airborne && (!gait.is_airborne || state.vy < before.vy);
      if ((frame >= step || has_landed) && bin_of(game_, state, gait) != origin) break;
      if (state == before) return;
    }
    graph_.add_move(node, add(state));
  }

  G game_;
  MoveGraph graph_;
  Purse purse_;
  ankerl::unordered_dense::map<Bin, int, BytesHash> nodes_;
  std::deque<std::pair<int, State>> waiting_;
  std::int64_t frames_ = 0;
};

}  // namespace leeway
