#pragma once

// Plays on from every kind of state that it can get to. Each of its nodes was really reached, but
// stands for all the states in its bin, so it can miss a way that needs exact timing.

#include <ankerl/unordered_dense.h>

#include <algorithm>
#include <deque>
#include <utility>

#include "analysis/audit/bins.hpp"
#include "analysis/audit/floors.hpp"
#include "analysis/audit/move_graph.hpp"
#include "analysis/playback/tally.hpp"

namespace leeway {

template <SideOnGame G>
class Explorer {
 public:
  using State = G::State;

  static constexpr int max_nodes = 1'500'000;

  explicit Explorer(G game)
      : game_(std::move(game)),
        floors_(*game_.course().level, 0.5 * game_.profile().body_width / one_tile),
        end_of_level_(graph_.add_node(std::nullopt)) {
    graph_.mark_way_out(end_of_level_);
    add(game_.start(), 0);
  }

  /// Returns the frames that it simulated.
  std::int64_t expand_next() {
    const Waiting from = waiting_.front();
    waiting_.pop_front();
    frames_ = 0;
    for_each_hold(from.state, [&](Buttons held) { follow(from, held); });
    return frames_;
  }

  [[nodiscard]] bool is_done() const { return waiting_.empty(); }

  /// What has not been played on must be given the benefit of the doubt.
  void give_up() {
    for (const Waiting& waiting : waiting_) graph_.mark_way_out(waiting.node);
    waiting_.clear();
  }

  /// Takes in the coins of a run that a search found, and goes on from where it stood. Returns
  /// those cells.
  std::vector<Cell> learn(const std::vector<State>& run) {
    std::vector<Cell> footings;
    for (const State& state : run) {
      for_each_coin_touched(game_, state, [&](Cell coin) { takers_[coin] = {end_of_level_}; });
      const std::optional<Cell> footing = floors_.footing_of(game_.gait(state));
      if (!footing || state.outcome != Outcome::Playing) continue;
      footings.push_back(*footing);
      if constexpr (std::same_as<G, FullPlatformer>) {
        add({static_cast<const Body&>(state)}, 0);  // Without its enemies, or the movers' clock.
      } else {
        add(state, 0);
      }
    }
    return footings;
  }

  [[nodiscard]] MoveGraph& graph() { return graph_; }
  [[nodiscard]] bool has_finished() const { return has_finished_; }
  [[nodiscard]] bool has_touched(Cell coin) const { return takers_.contains(coin); }

  /// Whether a coin that it has touched can be carried to a way out.
  [[nodiscard]] bool can_keep(Cell coin) const {
    return std::ranges::any_of(takers_.at(coin),
                               [&](int node) { return graph_.has_way_out(node); });
  }

 private:
  struct Waiting {
    int node = 0;
    int origin = 0;
    State state;
  };

  /// A ladder goes by its column, and all moving platforms count as one.
  [[nodiscard]] static int origin_off_floor(const State& state, const Gait& gait, int before) {
    if constexpr (std::derived_from<State, Body>) {
      if (state.footing == Footing::Ladder) return -2 - cell_of_feet(gait).col;
      if (state.footing == Footing::Platform) return -1;
    }
    return before;
  }

  int add(State state, int origin, bool is_at_edge = false) {
    // Once the rise is over, holding jump only stands in the way of the next one.
    if (state.vy >= 0) game_.apply(state, release(Button::Jump));
    const Gait gait = game_.gait(state);
    const std::optional<Cell> footing = floors_.footing_of(gait);
    Bin bin = bin_of(game_, state, gait);
    bin.origin = footing ? floors_.stretch_of(*footing) : origin_off_floor(state, gait, origin);
    bin.is_at_edge = is_at_edge;
    const auto [known, is_new] = nodes_.try_emplace(bin, graph_.size());
    if (is_new) waiting_.push_back({graph_.add_node(footing), bin.origin, state});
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

  /// Holds the buttons for a step, and for as much longer as it takes to leave the bin. Returns the
  /// node that this leads to, if any.
  std::optional<int> play_step(const Waiting& from, Buttons held, std::vector<Cell>& coins) {
    State state = from.state;
    Gait gait = game_.gait(state);
    const Bin first = bin_of(game_, state, gait);
    const int step = std::max(game_.profile().frames_per_second / 15, 1);
    const int patience = game_.profile().frames_per_second * (first.phase > 0 ? 10 : 1);
    hold(game_, state, held);
    for (int frame = 1; frame <= patience; ++frame) {
      const State before = state;
      const bool was_airborne = gait.is_airborne;
      game_.advance(state);
      ++frames_;
      if (state.outcome == Outcome::Dead) return std::nullopt;
      for_each_coin_touched(game_, state, [&](Cell coin) {
        if (!std::ranges::contains(coins, coin)) coins.push_back(coin);
      });
      if (state.outcome == Outcome::Goal) return end_of_level_;
      gait = game_.gait(state);
      if (!was_airborne && gait.is_airborne && state.vy >= 0) {
        graph_.add_move(from.node, add(before, from.origin, true));
      }
      const bool has_landed = was_airborne && (!gait.is_airborne || state.vy < before.vy);
      if ((frame >= step || has_landed) && bin_of(game_, state, gait) != first) break;
      if (state == before) return from.node;
    }
    return add(state, from.origin);
  }

  void follow(const Waiting& from, Buttons held) {
    std::vector<Cell> coins;
    const std::optional<int> to = play_step(from, held, coins);
    if (to) graph_.add_move(from.node, *to);
    has_finished_ |= to == end_of_level_;
    for (const Cell coin : coins) {
      std::vector<int>& takers = takers_[coin];
      if (to) takers.push_back(*to);
    }
  }

  G game_;
  Floors floors_;
  MoveGraph graph_;
  /// The node for having reached the goal.
  int end_of_level_;
  bool has_finished_ = false;
  /// For each coin touched, the nodes that have just taken it.
  ankerl::unordered_dense::map<Cell, std::vector<int>, BytesHash> takers_;
  ankerl::unordered_dense::map<Bin, int, BytesHash> nodes_;
  std::deque<Waiting> waiting_;
  std::int64_t frames_ = 0;
};

}  // namespace leeway
