#include "analysis/planning/recorder.hpp"

#include <utility>
#include <vector>

#include "analysis/planning/hold_domain.hpp"
#include "analysis/planning/recorded_step.hpp"
#include "analysis/planning/search_adapter.hpp"
#include "analysis/planning/step_search.hpp"
#include "analysis/planning/tree_searches.hpp"

namespace leeway {
namespace {

/// The observer that writes a recording.
template <Game G, Domain D>
class BestFirstRecorder {
 public:
  explicit BestFirstRecorder(G game) : game_(std::move(game)), parent_state_(game_.start()) {}

  Recording& recording() { return recording_; }
  [[nodiscard]] std::uint32_t node_count() const {
    return static_cast<std::uint32_t>(recording_.nodes.size());
  }

  void on_take(NodeId id, const StepOf<D>& step, bool is_best) {
    parent_ = newest_by_id_[id];
    parent_state_ = step.state.game;
    const std::uint32_t best = is_best ? parent_ : recording_.steps.back().best;
    recording_.steps.push_back({.taken = parent_, .nodes_after = node_count(), .best = best});
    recording_.nodes[parent_].taken_at = static_cast<std::uint32_t>(recording_.steps.size());
  }

  void on_child(const Child<D>& child) {
    RecordedNode node = describe(child);
    if (child.fate != Fate::Opened && child.fate != Fate::Dead) node.twin = newest_by_id_[child.id];
    if (child.fate == Fate::ReplacedTwin) recording_.nodes[node.twin].replaced_by = node_count();
    if (is_queued(child.fate)) {
      node.number = child.id + 1;
      if (child.fate == Fate::Opened) newest_by_id_.emplace_back();
      newest_by_id_[child.id] = node_count();
    }
    recording_.nodes.push_back(node);
    if (parent_ != no_node) recording_.steps.back().nodes_after = node_count();
  }

 private:
  [[nodiscard]] RecordedNode describe(const Child<D>& child) const {
    const auto in_frames = [](Cost cost) { return static_cast<double>(cost) / cost_per_frame; };
    RecordedNode node = record_step(game_, parent_state_, child.step);
    node.g = in_frames(child.g);
    node.h = in_frames(child.h);
    node.f = in_frames(child.priority.f);
    node.frames = parent_ == no_node ? 0 : recording_.nodes[parent_].frames + child.step.frames;
    node.parent = parent_;
    node.fate = child.fate;
    return node;
  }

  G game_;
  Recording recording_;
  std::vector<std::uint32_t> newest_by_id_;
  std::uint32_t parent_ = no_node;
  G::State parent_state_;
};

template <Game G, Domain D>
class WatchedSearch
    : public SearchAdapter<G, StepSearch<G, D, BestFirstRecorder<G, D>>, RecordedSearch> {
 public:
  WatchedSearch(const G& game, const SearchSettings& settings, SearchLimits limits)
      : WatchedSearch::SearchAdapter(game,
                                     {game, settings, limits, BestFirstRecorder<G, D>(game)}) {}

  [[nodiscard]] std::size_t recorded_nodes() const override {
    return this->search().observer().node_count();
  }

  Recording take_recording(SearchState ending) override {
    Recording recording = std::move(this->search().observer().recording());
    recording.ending = ending;
    return recording;
  }
};

std::unique_ptr<RecordedSearch> start_recorded(const AnyGame& game, const SearchSettings& settings,
                                               SearchLimits limits) {
  if (settings.grows_tree()) return start_tree_search(game, settings, limits);
  const auto start = [&]<class G>(const G& typed) -> std::unique_ptr<RecordedSearch> {
    if (settings.merge == Merge::Position) {
      return std::make_unique<WatchedSearch<G, HoldDomain<G>>>(typed, settings, limits);
    }
    return std::make_unique<WatchedSearch<G, StepDomain<G>>>(typed, settings, limits);
  };
  return std::visit(start, game);
}

}  // namespace

Recorder::Recorder(const AnyGame& game, const SearchSettings& settings, SearchLimits limits,
                   std::size_t most_nodes)
    : search_(start_recorded(game, settings, limits)),
      ranking_(settings.ranking),
      most_nodes_(most_nodes) {}

bool Recorder::run(std::int64_t work) {
  const std::int64_t frames_before = search_->simulated_frames();
  // One expansion at a time, so that where a long search is cut never depends on the slicing.
  while (state_ == SearchState::Running && search_->recorded_nodes() < most_nodes_) {
    if (search_->simulated_frames() - frames_before >= work) return false;
    state_ = search_->run(1);
  }
  return true;
}

Recording Recorder::finish() && {
  Recording recording = search_->take_recording(state_);
  search_.reset();
  rank_nodes(recording, ranking_);
  return recording;
}

}  // namespace leeway
