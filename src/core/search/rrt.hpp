#pragma once

// A rapidly-exploring random tree, as in Algorithm 1 of Tremblay, Borodovski and Verbrugge, "I Can
// Jump!" (2014). It samples a place, and a short local search goes from the nearest node toward it.
// Wherever that gets to becomes a node, so every node can really be reached.
//
// The paper's line 10 tests the sample for the goal. Here it is the state that was reached.

#include <span>

#include "core/search/best_first.hpp"
#include "core/search/local_problem.hpp"
#include "core/search/mcts.hpp"

namespace leeway {

enum class LocalPlanner : std::uint8_t { AStar, Mcts };

/// Lengths are in tiles.
struct RrtSettings {
  LocalPlanner local_planner = LocalPlanner::AStar;
  /// The expansions that it may make for each sample.
  int local_nodes = 1;
  double min_distance = 0;
  double max_distance = 0;
  /// The share of samples that are the goal.
  double goal_bias = 0;
  /// The tiles that a second counts as. At 0, samples and distances ignore time.
  double time_weight = 0;
};

/// One turn of the loop.
struct RrtSample {
  Locus aim;
  NodeId nearest = root_node;
  /// The tree's size and the expansions made, once the turn is over.
  std::uint32_t nodes_after = 0;
  std::uint32_t expanded_after = 0;
};

template <SpatialDomain D>
class Rrt : public Tree<D> {
 public:
  Rrt(D domain, const RrtSettings& settings, const MctsSettings& local_mcts, SearchLimits limits,
      Random random)
      : Tree<D>(std::move(domain), limits),
        settings_(settings),
        local_mcts_(local_mcts),
        random_(random),
        vertices_{{this->domain().locate(this->best_state()), root_node}} {}

  /// Simulates about `work` more frames. How the work is sliced never changes the result.
  SearchState run(std::int64_t work) {
    return this->repeat(work, [this] { grow(); });
  }

  [[nodiscard]] std::span<const RrtSample> samples() const { return samples_; }

 private:
  using Path = std::vector<StepOf<D>>;

  /// A node that the tree can grow from. The others are only on the way to one.
  struct Vertex {
    Locus locus;
    NodeId node = root_node;
  };

  [[nodiscard]] double gap(const Locus& from, const Locus& to) const {
    return distance(from, to, settings_.time_weight);
  }

  [[nodiscard]] Vertex nearest_to(const Locus& locus) const {
    return std::ranges::min(vertices_, {},
                            [&](const Vertex& vertex) { return gap(vertex.locus, locus); });
  }

  /// Its time lies between the start and the latest node.
  Locus sample() {
    Locus locus = this->domain().sample(random_);
    if (random_.uniform() < settings_.goal_bias) locus = this->domain().goal_nearest_to(locus);
    locus.seconds = random_.uniform() * latest_seconds_;
    return locus;
  }

  [[nodiscard]] Locus within_reach(const Locus& from, const Locus& to) const {
    const double length = gap(from, to);
    if (length <= settings_.max_distance) return to;
    const double share = settings_.max_distance / length;
    return {from.x + share * (to.x - from.x), from.y + share * (to.y - from.y),
            from.seconds + share * (to.seconds - from.seconds)};
  }

  void grow() {
    const Locus sampled = sample();
    const Vertex nearest = nearest_to(sampled);
    const LocalGoal aim{within_reach(nearest.locus, sampled), settings_.min_distance,
                        settings_.time_weight};
    attach(nearest.node, plan({this->domain(), this->nodes()[nearest.node].step.state, aim}));
    samples_.push_back({.aim = sampled,
                        .nearest = nearest.node,
                        .nodes_after = static_cast<std::uint32_t>(this->nodes().size()),
                        .expanded_after = static_cast<std::uint32_t>(this->expanded())});
  }

  Path plan(const LocalProblem<D>& problem) {
    const SearchLimits limits{.expansions = settings_.local_nodes};
    if (settings_.local_planner == LocalPlanner::Mcts) {
      return finish(Mcts(problem, local_mcts_, limits, Random(random_.next(), 0)));
    }
    const auto cost = [](const StepOf<D>& step) { return step.frames * cost_per_frame; };
    const auto estimate = [&](const StepOf<D>& step) {
      const double frames = problem.distance_to_goal(step.state) / problem.speed();
      return static_cast<Cost>(frames * cost_per_frame);
    };
    return finish(BestFirst(problem, cost, estimate, Ranking{}, limits));
  }

  Path finish(auto search) {
    search.run(std::numeric_limits<std::int64_t>::max());
    // A sample that needs no search still counts, or the limits might never be reached.
    this->count_work(std::max<std::int64_t>(search.expanded(), 1),
                     std::max<std::int64_t>(search.simulated_frames(), 1));
    return search.best_path();
  }

  void attach(NodeId from, const Path& path) {
    if (path.empty()) return;
    const Locus end = this->domain().locate(path.back().state);
    const bool is_kept = this->domain().is_goal(path.back().state) ||
                         gap(nearest_to(end).locus, end) >= settings_.min_distance;
    const Fate on_the_way = is_kept ? Fate::OnTheWay : Fate::Crowded;
    for (const StepOf<D>& step : path) {
      from = this->add({step, from, is_kept && &step == &path.back() ? Fate::Opened : on_the_way});
    }
    if (!is_kept) return;
    vertices_.push_back({end, from});
    latest_seconds_ = std::max(latest_seconds_, end.seconds);
  }

  RrtSettings settings_;
  MctsSettings local_mcts_;
  Random random_;
  std::vector<Vertex> vertices_;
  double latest_seconds_ = 0;
  std::vector<RrtSample> samples_;
};

}  // namespace leeway
