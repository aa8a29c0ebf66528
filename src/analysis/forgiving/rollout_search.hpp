#pragma once

// A best-first search over manoeuvres for the leg that mistimed runs are likeliest to come through.
// Each node holds rollouts, which keep their errors from one manoeuvre to the next, so whatever
// brings them back into step is seen to pay. Playing them is most of the work, so it is put off: a
// manoeuvre is first only played as it is meant, and waits in the open list at the least that it
// can cost.

#include <array>
#include <cmath>
#include <memory>
#include <vector>

#include "analysis/forgiving/best_arrivals.hpp"
#include "analysis/forgiving/layered_open_list.hpp"
#include "analysis/forgiving/leg.hpp"
#include "analysis/forgiving/rollout_judge.hpp"
#include "analysis/forgiving/tactics.hpp"
#include "analysis/forgiving/tiles_left.hpp"
#include "core/search/limits.hpp"

namespace leeway {

template <SideOnGame G>
class RolloutSearch {
 public:
  /// It ends on the ground with at most `target` tiles left, or at the goal. The game and the table
  /// must outlive it.
  RolloutSearch(const G& game, const CostToGo& table, Tactics tactics, const Stance<G>& start,
                const Rollouts<G>& rollouts, double target)
      : game_(&game),
        table_(&table),
        tactics_(std::move(tactics)),
        target_(target),
        manoeuvres_(game),
        judge_(game, tactics_.samples),
        open_(static_cast<int>(tiles_left(game, table, start.state)), tactics_.pace, most_tasks) {
    for (int lost = 0; lost < tactics_.samples.size(); ++lost) {
      // The first to be lost are the wildest, who stand for few runs.
      const double share = 1.0 * lost / tactics_.samples.size();
      likely_risks_.push_back(-portable_log(1 - 0.9 * share * std::sqrt(share)));
    }
    expand(std::make_shared<const Node>(start, rollouts.resampled(tactics_.samples),
                                        tiles_left(game, table, start.state)));
  }

  // The judge points to its samples.
  RolloutSearch(const RolloutSearch&) = delete;
  RolloutSearch& operator=(const RolloutSearch&) = delete;
  ~RolloutSearch() = default;

  /// Does one small task.
  SearchState step() {
    std::unique_ptr<Task> task = end_ ? nullptr : open_.take(simulated_frames());
    if (!task) return end_ ? SearchState::Found : SearchState::Exhausted;
    if (is_outdone(*task->node)) return SearchState::Running;
    switch (task->kind) {
      case Kind::Expand:
        expand(task->node);
        break;
      case Kind::Start:
        start(std::move(task));
        break;
      case Kind::Cut:
        cut(*task);
        break;
      case Kind::Turn:
        turn(*task);
        break;
      case Kind::Judge:
        judge(std::move(task));
        break;
    }
    return end_ ? SearchState::Found : SearchState::Running;
  }

  [[nodiscard]] std::int64_t simulated_frames() const {
    return judge_.simulated_frames() + manoeuvres_.simulated_frames();
  }
  [[nodiscard]] std::int64_t expanded() const { return expanded_; }

  /// Call once it is found.
  [[nodiscard]] RouteLeg leg() const {
    RouteLeg leg{.end_frame = end_->stance.frame};
    for (int link = end_->last_link; link >= 0; link = links_[link].previous)
      leg.inputs.push_back(links_[link].input);
    std::ranges::reverse(leg.inputs);
    return leg;
  }

 private:
  static constexpr std::size_t most_tasks = 200'000;
  static constexpr int most_changes_a_flight = 2;

  // In risk. These put off what seldom pays, and are no part of a leg's cost.
  static constexpr std::array start_surcharges{0.0, 0.002, 0.3};
  static constexpr double cut_surcharge = 0.003;
  static constexpr double first_turn_surcharge = 0.007;
  static constexpr double second_turn_surcharge = 0.05;
  static constexpr double retreat_surcharge = 0.01;
  /// By which a way to a place must beat the best so far.
  static constexpr double least_gain = 0.002;

  struct Node {
    Stance<G> stance;
    Rollouts<G> rollouts;
    double tiles_left = 0;
    /// The risk and the price of the inputs so far.
    double cost = 0;
    /// That, and the price of the time so far and to come.
    double estimate = 0;
    /// The risk to come, as far as the rollouts' scatter foretells it.
    double doubt = 0;
    int scatter_class = 0;
    Place place;
    int last_link = -1;
  };
  using NodePtr = std::shared_ptr<const Node>;

  struct Link {
    Input input;
    int previous = -1;
  };

  enum class Kind : std::uint8_t {
    Expand,
    /// Each way to change a button on the ground.
    Start,
    /// Each way to change a flight.
    Cut,
    Turn,
    /// Plays the rollouts through a manoeuvre.
    Judge,
  };

  struct Task {
    Kind kind{};
    int layer = 0;
    double priority = 0;
    NodePtr node;
    Manoeuvre<G> manoeuvre;
    /// Where the manoeuvre to be judged ends, and the rollouts that it is thought to lose.
    double tiles_left = 0;
    Place place;
    int likely_lost = 0;
    /// Of starts.
    int round = 0;
  };

  /// A press of jump commits the player to a release, so it pays for both.
  [[nodiscard]] double price_of_inputs(const Manoeuvre<G>& manoeuvre) const {
    int inputs = 0;
    for (const Input& input : manoeuvre.inputs()) {
      if (input.action.button != Button::Jump) ++inputs;
      if (input.action == press(Button::Jump)) inputs += 2;
    }
    const int steerings = manoeuvre.steerings();
    return tactics_.steering_price * steerings + tactics_.prices.input * (inputs - steerings);
  }

  /// Without the manoeuvre's own risk.
  [[nodiscard]] double estimate_after(const Node& from, const Manoeuvre<G>& next,
                                      double tiles) const {
    const double frames = next.end.frame + tiles / game_->reach().top_speed;
    return from.cost + price_of_inputs(next) +
           tactics_.prices.second * frames / game_->profile().frames_per_second;
  }

  /// A guess, until the rollouts have been played.
  [[nodiscard]] double doubt_after(const Node& from, const Manoeuvre<G>& next) const {
    const double doubt = from.doubt + tactics_.doubt * next.steerings();
    return next.has_bumped ? std::min(doubt, tactics_.doubt) : doubt;
  }

  [[nodiscard]] bool is_outdone(const Node& node) const {
    return arrivals_.best(node.place, node.scatter_class) < node.estimate;
  }

  [[nodiscard]] bool is_best_yet(const Place& place, int scatter_class, double estimate) const {
    return estimate < arrivals_.best(place, scatter_class) - least_gain;
  }

  [[nodiscard]] bool may_be_best_yet(const Node& from, const Manoeuvre<G>& next, const Place& place,
                                     double estimate) const {
    return !next.is_playing() ||
           is_best_yet(place, next.has_bumped ? 0 : from.scatter_class, estimate);
  }

  void put_off(Kind kind, const NodePtr& node, const Manoeuvre<G>& manoeuvre, double surcharge) {
    open_.add(std::make_unique<Task>(kind, static_cast<int>(node->tiles_left),
                                     node->estimate + node->doubt + surcharge, node, manoeuvre));
  }

  void expand(const NodePtr& node) {
    ++expanded_;
    const Manoeuvre<G> next{node->stance};
    if (manoeuvres_.is_in_air(next)) {
      fly(node, next, 0);
      return;
    }
    if (!next.is_playing() || node->tiles_left <= target_) {
      end_ = node;
      return;
    }
    if (const int layer = static_cast<int>(node->tiles_left); layer < open_.front()) {
      const bool is_new_screen = layer / 16 < open_.front() / 16;
      open_.advance_to(layer);
      if (is_new_screen) arrivals_.forget_layers([&](int old) { return open_.has_forgotten(old); });
    }
    put_off(Kind::Start, node, next, tactics_.prices.input);
    stride(node, next, 0);
  }

  /// At once, then after half a beat, and last after each other part of a beat.
  void start(std::unique_ptr<Task> task) {
    const NodePtr& node = task->node;
    const int half_beat = (manoeuvres_.beat() + 1) / 2;
    const int round = task->round++;
    const double surcharge = start_surcharges.at(round);
    for (int delay = 0; delay < manoeuvres_.beat(); ++delay) {
      const int own_round = delay % half_beat == 0 ? delay / half_beat : 2;
      if (own_round != round) continue;
      manoeuvres_.for_each_start(node->stance, delay, [&](const Manoeuvre<G>& next, bool jumps) {
        if (jumps) {
          fly(node, next, surcharge);
        } else {
          stride(node, next, surcharge);
        }
      });
    }
    if (task->round == std::ssize(start_surcharges) || node->stance.waits > 0) return;
    task->priority += start_surcharges.at(task->round) - surcharge;
    open_.add(std::move(task));
  }

  void stride(const NodePtr& node, Manoeuvre<G> step, double surcharge) {
    manoeuvres_.stride(step);
    if (manoeuvres_.is_in_air(step)) {
      fly(node, step, surcharge);
    } else {
      offer(node, step);
    }
  }

  void fly(const NodePtr& node, const Manoeuvre<G>& flight, double surcharge) {
    Manoeuvre<G> whole = flight;
    manoeuvres_.fly(whole);
    offer(node, whole);
    if (flight.changes == most_changes_a_flight) return;
    surcharge += price_of_inputs(flight) + doubt_after(*node, flight) - node->doubt;
    if (flight.end.state.held.has(Button::Jump))
      put_off(Kind::Cut, node, flight, surcharge + cut_surcharge);
    surcharge += flight.changes == 0 ? first_turn_surcharge : second_turn_surcharge;
    put_off(Kind::Turn, node, flight, surcharge + tactics_.steering_price + tactics_.doubt);
  }

  void cut(const Task& task) {
    manoeuvres_.for_each_cut(task.manoeuvre,
                             [&](const Manoeuvre<G>& flight) { fly(task.node, flight, 0); });
  }

  void turn(const Task& task) {
    manoeuvres_.for_each_turn(
        task.manoeuvre, [&](const Manoeuvre<G>& steered) { fly(task.node, steered, 0); },
        [&](const Manoeuvre<G>& launched) { offer(task.node, launched); });
  }

  void offer(const NodePtr& from, const Manoeuvre<G>& next) {
    if (next.end.state.outcome == Outcome::Dead) return;
    const double tiles = tiles_left(*game_, *table_, next.end.state);
    const double estimate = estimate_after(*from, next, tiles);
    const Place place = place_of(*game_, next.end, from->place);
    if (!may_be_best_yet(*from, next, place, estimate)) return;
    const int layer = static_cast<int>(tiles);
    const bool retreats = layer > static_cast<int>(from->tiles_left) + 1;
    const double priority =
        estimate + doubt_after(*from, next) + (retreats ? retreat_surcharge : 0);
    open_.add(std::make_unique<Task>(Kind::Judge, layer, priority, from, next, tiles, place));
  }

  /// It stops once a manoeuvre proves much riskier than was thought, and puts it off again.
  void judge(std::unique_ptr<Task> task) {
    const Node& from = *task->node;
    const Manoeuvre<G>& next = task->manoeuvre;
    const double estimate = estimate_after(from, next, task->tiles_left);
    const double likely_risk = likely_risks_[task->likely_lost];
    if (!may_be_best_yet(from, next, task->place, estimate + likely_risk)) return;
    const int tolerated = 2 * task->likely_lost + 1;
    const int lost = judge_.count_lost(from.rollouts, next.inputs(), next.end, tolerated);
    if (lost == from.rollouts.size()) return;
    if (lost <= tolerated) {
      arrive(std::move(task), estimate + judge_.risk());
      return;
    }
    // The rest are tamer, so fewer of them will be lost.
    const int tried = lost + judge_.survivors().size();
    const double share = 1.0 * lost / tried;
    task->likely_lost = lost + static_cast<int>((from.rollouts.size() - tried) * share * share / 2);
    task->priority += likely_risks_[task->likely_lost] - likely_risk;
    open_.add(std::move(task));
  }

  /// Makes a node of the manoeuvre that has just been judged.
  void arrive(std::unique_ptr<Task> task, double estimate) {
    const Node& from = *task->node;
    const Manoeuvre<G>& next = task->manoeuvre;
    const double variance = next.is_playing() ? judge_.survivors().variance() : 0;
    const double scatter = variance / (tactics_.slip * tactics_.slip);
    const int scatter_class = BestArrivals::class_of(scatter);
    if (next.is_playing()) {
      if (!is_best_yet(task->place, scatter_class, estimate)) return;
      arrivals_.add(task->place, scatter_class, estimate, task->layer);
    }
    int last_link = from.last_link;
    for (const Input& input : next.inputs())
      links_.push_back({input, std::exchange(last_link, static_cast<int>(links_.size()))});
    task->node = std::make_shared<const Node>(
        next.end, judge_.survivors().resampled(tactics_.samples), task->tiles_left,
        from.cost + price_of_inputs(next) + judge_.risk(), estimate, tactics_.doubt * scatter,
        scatter_class, task->place, last_link);
    task->kind = Kind::Expand;
    task->priority = estimate + task->node->doubt;
    open_.add(std::move(task));
  }

  const G* game_;
  const CostToGo* table_;
  Tactics tactics_;
  double target_;
  Manoeuvres<G> manoeuvres_;
  RolloutJudge<G> judge_;
  LayeredOpenList<Task> open_;
  BestArrivals arrivals_;
  /// By the number of rollouts lost.
  std::vector<double> likely_risks_;
  NodePtr end_;
  std::int64_t expanded_ = 0;
  /// Every node's inputs, as chains that lead back to the start.
  std::vector<Link> links_;
};

}  // namespace leeway
