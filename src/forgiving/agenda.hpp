#pragma once

// An open list in layers, one for each tile of the way that is left. Risk only grows along a
// route, so a single list would try everything behind a hard spot before it paid to cross it. Here
// a layer's tasks are charged for how far they lag behind the front, and the charge rises with the
// work spent on recent tiles. That keeps the work in proportion to the level's length.

#include <algorithm>
#include <cstdint>
#include <limits>
#include <map>
#include <memory>
#include <utility>
#include <vector>

namespace leeway {

struct Pace {
  /// The frames to simulate for each tile of progress, on average.
  double frames_a_tile = 0;
  /// The least charge for lagging a tile behind, in risk.
  double greed = 0;
};

/// A task has a `layer` and a `priority`. Lower ones go first.
template <class Task>
class Agenda {
 public:
  Agenda(int front, Pace pace, std::size_t most_tasks)
      : front_(front), pace_(pace), most_tasks_(most_tasks) {}

  /// The lowest layer in which the search has stood.
  [[nodiscard]] int front() const { return front_; }

  void add(std::unique_ptr<Task> task) {
    if (task->layer > front_ + memory_tiles) return;
    std::vector<Entry>& heap = layers_[task->layer];
    const double priority = task->priority;
    heap.push_back({{priority, ++tasks_added_}, std::move(task)});
    std::ranges::push_heap(heap, std::greater{}, &Entry::rank);
    if (++size_ > most_tasks_) halve();
  }

  /// Null if no task is left. `work` is the frames that the search has simulated.
  std::unique_ptr<Task> take(std::int64_t work) {
    const double debt =
        (static_cast<double>(work) - forgiven_) / (pace_.frames_a_tile * credit_tiles);
    const double greed = pace_.greed + 0.01 * debt * debt;
    std::vector<Entry>* best = nullptr;
    double least = std::numeric_limits<double>::infinity();
    for (auto& [layer, heap] : layers_) {
      if (heap.empty()) continue;
      const double charged = heap.front().rank.first + greed * (layer - front_);
      if (charged < least) {
        least = charged;
        best = &heap;
      }
    }
    if (best == nullptr) return nullptr;
    std::ranges::pop_heap(*best, std::greater{}, &Entry::rank);
    std::unique_ptr<Task> task = std::move(best->back().task);
    best->pop_back();
    --size_;
    return task;
  }

  void advance_to(int front, std::int64_t work) {
    for (; front_ > front; --front_) {
      forgiven_ += (static_cast<double>(work) - forgiven_) / credit_tiles;
    }
    while (!layers_.empty() && layers_.rbegin()->first > front_ + memory_tiles) {
      size_ -= layers_.rbegin()->second.size();
      layers_.erase(std::prev(layers_.end()));
    }
  }

 private:
  /// Work is forgotten over about this many tiles of progress.
  static constexpr double credit_tiles = 20;
  /// The search never goes back farther.
  static constexpr int memory_tiles = 48;

  struct Entry {
    /// The priority, and then the age.
    std::pair<double, std::int64_t> rank;
    std::unique_ptr<Task> task;
  };

  /// Drops the worse half of each layer. A sorted list is a heap too.
  void halve() {
    for (auto& [layer, heap] : layers_) {
      std::ranges::sort(heap, {}, &Entry::rank);
      size_ -= heap.size() / 2;
      heap.resize(heap.size() - heap.size() / 2);
    }
  }

  int front_;
  Pace pace_;
  std::size_t most_tasks_;
  std::map<int, std::vector<Entry>> layers_;
  std::size_t size_ = 0;
  std::int64_t tasks_added_ = 0;
  double forgiven_ = 0;
};

}  // namespace leeway
