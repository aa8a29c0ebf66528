#pragma once

// Best-first search over manoeuvres, in which each costs -log of the share of some noisy
// rollouts that come through it. The rollouts carry their errors on from one manoeuvre to the
// next, so a wall or a wait that brings them back into step is seen to pay.
//
// Playing the rollouts is by far the dearest part, so it is put off: a manoeuvre is queued as if it
// were safe, and tried only when it comes first.

#include <limits>
#include <memory>
#include <vector>

#include "analysis/forgiving/layered_open_list.hpp"
#include "analysis/forgiving/prices.hpp"
#include "analysis/forgiving/revisit_penalty.hpp"
#include "analysis/forgiving/rollout_judge.hpp"
#include "analysis/planning/cost_to_go.hpp"
#include "core/base/random.hpp"
#include "core/search/limits.hpp"

namespace leeway {

struct RolloutSettings {
  Prices prices;
  Resolution resolution;
  Pace pace;
  /// The charge, in risk, for a bin that was expanded once. It grows with the square of the visits.
  double revisit = 0;
  /// How much better than a plain flight one with a turn in it is expected to be, at most.
  double turn = 0;
  /// The search ends on the ground this many tiles nearer to the goal, if not at the goal.
  int horizon_tiles = std::numeric_limits<int>::max() / 2;
};

template <SideOnGame G>
class RolloutSearch {
 public:
  /// The game and the table must outlive the search.
  RolloutSearch(const G& game, const CostToGo& table, const RolloutSettings& settings,
                const Stance<G>& start, Rollouts<G> rollouts)
      : game_(&game),
        table_(&table),
        settings_(settings),
        manoeuvres_(game, settings.resolution, table.tile_costs()),
        judge_(game, rollouts.largest_error()),
        first_layer_(layer_of(start.state)),
        open_(first_layer_, settings.pace, most_rollout_bytes / (rollouts.size() * sizeof(State))),
        revisits_(settings.revisit),
        best_(std::make_shared<const Node>(Node{start, std::move(rollouts)})) {
    expand(best_, first_layer_);
  }

  /// Does one small task.
  SearchState step() {
    std::unique_ptr<Task> task = is_found_ ? nullptr : open_.take(simulated_frames());
    if (!task) return is_found_ ? SearchState::Found : SearchState::Exhausted;
    if (task->kind == Kind::Fly) {
      fly(std::move(task));
    } else if (std::unique_ptr<Task> due = revisits_.admit(std::move(task), open_); !due) {
      return SearchState::Running;
    } else if (due->kind == Kind::Expand) {
      revisits_.count(*due);
      expand(due->node, due->layer);
    } else {
      try_manoeuvre(std::move(due));
    }
    return is_found_ ? SearchState::Found : SearchState::Running;
  }

  [[nodiscard]] std::int64_t simulated_frames() const {
    return judge_.simulated_frames() + manoeuvres_.simulated_frames();
  }
  [[nodiscard]] std::int64_t expanded() const { return expanded_; }
  [[nodiscard]] double share_of_way() const {
    return 1 - static_cast<double>(open_.front()) / std::max(first_layer_, 1);
  }

  /// Where the plan ends: at what was sought or, failing that, at the nearest safe place to stand
  /// still, or at least on the nearest ground.
  [[nodiscard]] const Stance<G>& end() const { return last_node().stance; }

  [[nodiscard]] Replay inputs() const {
    Replay inputs;
    for (int link = last_node().last_link; link >= 0; link = links_[link].previous) {
      inputs.push_back(links_[link].input);
    }
    std::ranges::reverse(inputs);
    return inputs;
  }

 private:
  using State = G::State;

  /// If every task held rollouts of its own. Most share them.
  static constexpr std::size_t most_rollout_bytes = 400'000'000;
  /// In risk: for going away from the goal, and for each square tile of the rollouts' variance.
  static constexpr double retreat_price = 0.02;
  static constexpr double scatter_price = 0.02;
  static constexpr double refuge_risk = 0.1;

  struct Node {
    Stance<G> stance;
    Rollouts<G> rollouts;
    /// The risk and the price of the inputs so far.
    double cost = 0;
    /// The risk to come, as far as the rollouts' scatter foretells it.
    double doubt = 0;
    int last_link = -1;
  };

  struct Link {
    Input input;
    int previous = -1;
  };

  /// A glance is a try that is put off again if the first rollouts do badly.
  enum class Kind : std::uint8_t { Glance, Try, Expand, Fly };

  struct Task {
    Kind kind{};
    int layer = 0;
    double priority = 0;
    std::shared_ptr<const Node> node;
    Manoeuvre<G> manoeuvre;
    StanceBin bin;
    /// The part of the priority that is for revisiting.
    double charged = 0;
    Flight flight = Flight::Plain;
  };

  [[nodiscard]] const Node& last_node() const { return is_found_ || !refuge_ ? *best_ : *refuge_; }

  [[nodiscard]] double frames_to_go(const State& state) const {
    return state.outcome == Outcome::Goal ? 0 : table_->frames_from(game_->gait(state));
  }

  [[nodiscard]] int layer_of(const State& state) const {
    return static_cast<int>(frames_to_go(state) * game_->reach().top_speed);
  }

  [[nodiscard]] double priority_of(const Node& node, const Stance<G>& stance) const {
    const double frames = stance.frame - stance.enjoyed + frames_to_go(stance.state);
    return node.cost + node.doubt +
           settings_.prices.second * frames / game_->profile().frames_per_second;
  }

  /// Rollouts err more than the player does, so that a few can find a rare risk. Small losses are
  /// scaled back down to match.
  static double risk_of(double share_lost) {
    return -portable_log(1 - share_lost * std::sqrt(share_lost));
  }

  void expand(const std::shared_ptr<const Node>& node, int layer) {
    ++expanded_;
    const Stance<G>& stance = node->stance;
    const bool is_at_goal = stance.state.outcome == Outcome::Goal;
    if (game_->gait(stance.state).is_airborne && !is_at_goal) {
      open_.add(std::make_unique<Task>(Kind::Fly, layer, priority_of(*node, stance), node));
      return;
    }
    is_found_ = is_at_goal || layer <= first_layer_ - settings_.horizon_tiles;
    if (is_found_ || layer < open_.front()) {
      best_ = node;
      open_.advance_to(layer, simulated_frames());
      revisits_.forget_behind(open_);
    }
    if (is_found_) return;
    const bool is_at_rest = game_->gait(stance.state).speed == 0 && stance.waits > 0;
    if (is_at_rest && node->cost < refuge_risk && layer < refuge_layer_) {
      refuge_ = node;
      refuge_layer_ = layer;
    }
    manoeuvres_.for_each_stride(stance,
                                [&](const Manoeuvre<G>& next) { offer(node, layer, next); });
  }

  /// Flights with a turn are many, so they are only worked out once the plain ones have done badly.
  void fly(std::unique_ptr<Task> task) {
    manoeuvres_.for_each_flight(task->node->stance, task->flight, [&](const Manoeuvre<G>& flight) {
      offer(task->node, task->layer, flight);
    });
    if (task->flight == Flight::TurnAndLaunch) return;
    task->flight = task->flight == Flight::Plain ? Flight::OneChange : Flight::TurnAndLaunch;
    task->priority += settings_.prices.input + settings_.turn;
    open_.add(std::move(task));
  }

  void offer(const std::shared_ptr<const Node>& from, int from_layer, const Manoeuvre<G>& next) {
    const int layer = layer_of(next.end.state);
    const double priority = priority_of(*from, next.end) +
                            settings_.prices.input * next.input_count +
                            (layer > from_layer + 1 ? retreat_price : 0);
    open_.add(std::make_unique<Task>(Kind::Glance, layer, priority, from, next,
                                     manoeuvres_.bin_of(next.end)));
  }

  void try_manoeuvre(std::unique_ptr<Task> task) {
    const Manoeuvre<G>& manoeuvre = task->manoeuvre;
    Node node = *task->node;
    Rollouts<G>& rollouts = node.rollouts;
    for (const Input& input : manoeuvre.inputs()) rollouts.add(input);
    std::vector<int> lost;
    for (int rollout = 0; rollout < rollouts.size(); ++rollout) {
      if (!judge_.keeps_up(rollouts, rollout, manoeuvre)) lost.push_back(rollout);
      if (task->kind == Kind::Glance && lost.size() == 2 && rollout < rollouts.size() / 2) {
        task->priority += risk_of(1.5 / (rollout + 1));
        task->kind = Kind::Try;
        open_.add(std::move(task));
        return;
      }
    }
    if (std::ssize(lost) == rollouts.size()) return;
    rollouts.arrive_at(judge_.frame_after(rollouts, manoeuvre), lost);

    node.stance = manoeuvre.end;
    node.cost += settings_.prices.input * manoeuvre.input_count +
                 risk_of(static_cast<double>(lost.size()) / rollouts.size());
    node.doubt = manoeuvre.is_playing() ? scatter_price * variance_of(rollouts) : 0;
    for (const Input& input : manoeuvre.inputs()) {
      links_.push_back({input, std::exchange(node.last_link, static_cast<int>(links_.size()))});
    }
    task->kind = Kind::Expand;
    task->priority = priority_of(node, node.stance);
    task->charged = 0;
    task->node = std::make_shared<const Node>(std::move(node));
    open_.add(std::move(task));
  }

  /// Of the rollouts' places along the level, in square tiles.
  [[nodiscard]] double variance_of(const Rollouts<G>& rollouts) const {
    double sum = 0;
    double squares = 0;
    for (int rollout = 0; rollout < rollouts.size(); ++rollout) {
      const double x = position_in_tiles(*game_, rollouts.state(rollout)).x;
      sum += x;
      squares += x * x;
    }
    const double mean = sum / rollouts.size();
    return std::max(squares / rollouts.size() - mean * mean, 0.0);
  }

  const G* game_;
  const CostToGo* table_;
  RolloutSettings settings_;
  Manoeuvres<G> manoeuvres_;
  RolloutJudge<G> judge_;
  int first_layer_;
  LayeredOpenList<Task> open_;
  RevisitPenalty<Task> revisits_;
  std::shared_ptr<const Node> best_;
  std::shared_ptr<const Node> refuge_;
  int refuge_layer_ = std::numeric_limits<int>::max();
  bool is_found_ = false;
  std::int64_t expanded_ = 0;
  /// Every node's inputs, as chains that lead back to the start.
  std::vector<Link> links_;
};

}  // namespace leeway
