#pragma once

// An open list in layers, one for each tile of the way that is left. Risk only grows along a
// route, so a single list would try everything behind a hard spot before it paid to cross it. Here
// a layer's tasks are charged for how far they lag behind the front, and the charge rises with the
// work spent on recent tiles. That keeps the work in proportion to the level's length.

#include <algorithm>
#include <cstdint>
#include <limits>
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
class LayeredOpenList {
 public:
  LayeredOpenList(int front, Pace pace, std::size_t most_tasks)
      : front_(front), pace_(pace), most_tasks_(most_tasks) {}

  /// The lowest layer in which the search has stood.
  [[nodiscard]] int front() const { return front_; }

  [[nodiscard]] bool has_forgotten(int layer) const { return layer > front_ + memory_tiles; }

  void add(std::unique_ptr<Task> task) {
    if (has_forgotten(task->layer)) return;
    auto layer = std::ranges::lower_bound(layers_, task->layer, {}, &Layer::number);
    if (layer == layers_.end() || layer->number != task->layer) {
      layer = layers_.insert(layer, {.number = task->layer});
    }
    const double priority = task->priority;
    layer->least = std::min(layer->least, priority);
    layer->heap.push_back({{priority, ++tasks_added_}, std::move(task)});
    std::ranges::push_heap(layer->heap, std::greater{}, &Entry::rank);
    if (++size_ > most_tasks_) halve();
  }

  /// Null if no task is left. `work` is the frames that the search has simulated.
  std::unique_ptr<Task> take(std::int64_t work) {
    const double debt =
        (static_cast<double>(work) - forgiven_) / (pace_.frames_a_tile * credit_tiles);
    const double greed = pace_.greed + 0.01 * debt * debt;
    Layer* best = nullptr;
    double least = endless;
    for (Layer& layer : layers_) {
      const double charged = layer.least + greed * (layer.number - front_);
      if (charged < least) {
        least = charged;
        best = &layer;
      }
    }
    if (best == nullptr) return nullptr;

    std::vector<Entry>& heap = best->heap;
    std::ranges::pop_heap(heap, std::greater{}, &Entry::rank);
    std::unique_ptr<Task> task = std::move(heap.back().task);
    heap.pop_back();
    best->least = heap.empty() ? endless : heap.front().rank.first;
    --size_;
    return task;
  }

  void advance_to(int front, std::int64_t work) {
    for (; front_ > front; --front_) {
      forgiven_ += (static_cast<double>(work) - forgiven_) / credit_tiles;
    }
    while (!layers_.empty() && has_forgotten(layers_.back().number)) {
      size_ -= layers_.back().heap.size();
      layers_.pop_back();
    }
  }

 private:
  /// Work is forgotten over about this many tiles of progress.
  static constexpr double credit_tiles = 20;
  /// The search never goes back farther.
  static constexpr int memory_tiles = 48;

  static constexpr double endless = std::numeric_limits<double>::infinity();

  struct Entry {
    /// The priority, and then the age.
    std::pair<double, std::int64_t> rank;
    std::unique_ptr<Task> task;
  };

  struct Layer {
    int number = 0;
    /// The heap's least priority, kept here so that a look at every layer stays in the cache.
    double least = endless;
    std::vector<Entry> heap;
  };

  /// Drops the worse half of each layer. A sorted list is a heap too.
  void halve() {
    for (auto& [number, least, heap] : layers_) {
      std::ranges::sort(heap, {}, &Entry::rank);
      size_ -= heap.size() / 2;
      heap.resize(heap.size() - heap.size() / 2);
    }
  }

  int front_;
  Pace pace_;
  std::size_t most_tasks_;
  /// In order of their numbers.
  std::vector<Layer> layers_;
  std::size_t size_ = 0;
  std::int64_t tasks_added_ = 0;
  double forgiven_ = 0;
};

}  // namespace leeway
