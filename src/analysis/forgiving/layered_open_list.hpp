#pragma once

// An open list in layers, one for each tile of the way that is left. Risk only grows along a
// route, so a single list would try everything behind a hard spot before it paid to cross it. Here
// a layer's tasks are charged for the work already spent on it, and the more so the further it lags
// behind the front. That keeps the work in proportion to the length of the way.

#include <algorithm>
#include <cstdint>
#include <limits>
#include <memory>
#include <utility>
#include <vector>

#include "analysis/forgiving/tactics.hpp"

namespace leeway {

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
    const auto last = std::ranges::lower_bound(layers_, last_layer_, {}, &Layer::number);
    if (last != layers_.end()) last->work += static_cast<double>(work - last_work_);
    last_work_ = work;

    Layer* best = nullptr;
    double least = endless;
    for (Layer& layer : layers_) {
      if (const double charged = layer.least + charge_on(layer); charged < least) {
        least = charged;
        best = &layer;
      }
    }
    if (best == nullptr) return nullptr;

    last_layer_ = best->number;
    std::vector<Entry>& heap = best->heap;
    std::ranges::pop_heap(heap, std::greater{}, &Entry::rank);
    std::unique_ptr<Task> task = std::move(heap.back().task);
    heap.pop_back();
    best->least = heap.empty() ? endless : heap.front().rank.first;
    --size_;
    return task;
  }

  void advance_to(int front) {
    front_ = front;
    while (!layers_.empty() && has_forgotten(layers_.back().number)) {
      size_ -= layers_.back().heap.size();
      layers_.pop_back();
    }
  }

 private:
  /// In risk: for each tile of lag, and about for a layer that has had its share of work.
  static constexpr double lag_charge = 0.0003;
  static constexpr double work_charge = 0.1;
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
    double work = 0;
    std::vector<Entry> heap;
  };

  [[nodiscard]] double charge_on(const Layer& layer) const {
    const int lag = layer.number - front_;
    const double behind = std::max(lag, 0) / pace_.hindsight;
    const double spent = layer.work / pace_.frames_a_tile * (1 + behind * behind);
    return lag_charge * lag + work_charge * spent * (0.2 + spent);
  }

  /// Drops the worse half of each layer. A sorted list is a heap too.
  void halve() {
    for (auto& [number, least, work, heap] : layers_) {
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
  int last_layer_ = 0;
  std::int64_t last_work_ = 0;
};

}  // namespace leeway
