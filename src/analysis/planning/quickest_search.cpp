#include "analysis/planning/quickest_search.hpp"

#include <ankerl/unordered_dense.h>

#include <algorithm>
#include <array>
#include <limits>
#include <vector>

#include "analysis/planning/search_adapter.hpp"
#include "analysis/planning/state_set.hpp"
#include "analysis/planning/step_domain.hpp"
#include "core/search/bucket_queue.hpp"
#include "core/search/node_store.hpp"

namespace leeway {
namespace {

using Path = std::vector<Step<StepDomain<Platformer>::State, Decision>>;

/// The search lets go of jump as soon as the body stops rising, where letting go early would cut
/// the jump short. This puts that off until the last free step before the next press, if any.
void put_off_releases(Path& path) {
  const auto jumps = [&](std::size_t step) { return path[step].action.held.has(Button::Jump); };
  for (std::size_t release = 1; release < path.size(); ++release) {
    if (jumps(release) || !jumps(release - 1) || path[release - 1].state.game.vy < 0) continue;
    std::size_t latest = release;
    std::size_t step = release + 1;
    for (; step < path.size() && !jumps(step); ++step) {
      if (path[step].action.held == path[step - 1].action.held) latest = step;
    }
    if (step == path.size()) latest = step;
    for (; release < latest; ++release) {
      path[release].action.held = path[release].action.held.with(Button::Jump, true);
    }
  }
}

class QuickestSearch {
 public:
  using State = StepDomain<Platformer>::State;

  QuickestSearch(Platformer game, int step_frames, SearchLimits limits)
      : game_(std::move(game)),
        step_frames_(step_frames),
        limits_(limits),
        seen_(*game_.course().level),
        // A step takes its time, may lead away from the goal, and may then need one to turn.
        open_(4 * step_frames, f_of({game_.start()})) {
    expand({game_.start()});
  }

  SearchState run(std::int64_t work) {
    const std::int64_t frames_before = simulated_frames_;
    while (state_ == SearchState::Running && simulated_frames_ - frames_before < work) {
      state_ = take_next();
    }
    return state_;
  }

  [[nodiscard]] std::int64_t expanded() const {
    return std::ssize(nodes_) - (state_ == SearchState::Found ? 1 : 0);
  }

  [[nodiscard]] std::int64_t simulated_frames() const { return simulated_frames_; }
  [[nodiscard]] State best_state() const { return {nodes_[best_].state}; }

  [[nodiscard]] Path best_path() const {
    Path path;
    for (NodeId id = best_; id != root_node; id = nodes_[id].parent) {
      const Node& node = nodes_[id];
      const auto frames = static_cast<std::uint16_t>(node.frames - nodes_[node.parent].frames);
      path.push_back({{node.state}, {node.state.held}, frames});
    }
    std::ranges::reverse(path);
    put_off_releases(path);
    return path;
  }

  void for_each_state(auto visit) const {
    for (const Node& node : nodes_) visit(State{node.state});
  }

 private:
  struct Node {
    Platformer::State state;
    NodeId parent = root_node;
    int frames = 0;
  };

  struct Move {
    NodeId from = root_node;
    Buttons held;
  };

  [[nodiscard]] int f_of(const Node& node) const {
    return node.frames + game_.least_frames_by_moves(node.state, step_frames_);
  }

  SearchState take_next() {
    if (open_.empty()) return SearchState::Exhausted;
    if (simulated_frames_ >= limits_.budget) return SearchState::OutOfBudget;
    if (nodes_.size() >= limits_.nodes) return SearchState::OutOfNodes;

    const Move move = open_.pop();
    Node node = nodes_[move.from];
    node.parent = move.from;
    hold(game_, node.state, move.held);
    const int frames = game_.advance_by(node.state, step_frames_);
    node.frames += frames;
    simulated_frames_ += frames;
    if (node.state.outcome == Outcome::Dead) return SearchState::Running;

    if (const int f = f_of(node); f > open_.cost()) {
      open_.push(f, move);
    } else if (node.state.outcome == Outcome::Goal) {
      best_ = static_cast<NodeId>(nodes_.size());
      nodes_.emplace_back(node);
      return SearchState::Found;
    } else {
      expand(node);
    }
    return SearchState::Running;
  }

  void expand(const Node& node) {
    if (!seen_.insert(node.state)) return;
    const auto id = static_cast<NodeId>(nodes_.size());
    nodes_.emplace_back(node);
    if (const int remaining = open_.cost() - node.frames; remaining < least_remaining_) {
      least_remaining_ = remaining;
      best_ = id;
    }

    // Working out every bound before any is stored lets them share one division.
    std::array<std::pair<Buttons, int>, 4> moves;
    std::size_t count = 0;
    Platformer::for_each_move(node.state, [&](Buttons held) {
      if (Platformer::is_dominated(node.state, held)) return;
      moves[count++] = {held, game_.least_frames_with(node.state, held, step_frames_)};
    });
    // In reverse, so that the move without an input is taken first.
    while (count > 0) {
      const auto [held, bound] = moves[--count];
      open_.push(std::max(node.frames + bound, open_.cost()), {id, held});
    }
  }

  Platformer game_;
  int step_frames_;
  SearchLimits limits_;
  StateSet seen_;
  ankerl::unordered_dense::segmented_vector<Node, std::allocator<Node>, 1U << 16U> nodes_;
  BucketQueue<Move> open_;
  SearchState state_ = SearchState::Running;
  NodeId best_ = root_node;
  int least_remaining_ = std::numeric_limits<int>::max();
  std::int64_t simulated_frames_ = 0;
};

}  // namespace

bool suits_quickest_search(const SearchSettings& settings) {
  return settings.prunes && settings.algorithm == Algorithm::AStar &&
         settings.estimate == Estimate::Admissible && settings.ranking.weight == 1 &&
         settings.ranking.ties == Ties::LowerH && settings.crowding == 0 &&
         settings.max_nodes == 0 && !settings.tile_costs;
}

std::unique_ptr<RouteSearch> start_quickest_search(const Platformer& game, int step_frames,
                                                   SearchLimits limits) {
  return std::make_unique<SearchAdapter<Platformer, QuickestSearch>>(
      game, QuickestSearch(game, step_frames, limits));
}

}  // namespace leeway
