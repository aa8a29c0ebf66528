#pragma once

// Charges a rollout search's tasks for the expansions already made in their bin, by the square of
// their number. Each expansion makes every waiting task of its bin dearer, so only the best of them
// stays on the open list. The others queue here, and come forward one at a time.

#include <ankerl/unordered_dense.h>

#include <algorithm>
#include <limits>
#include <memory>
#include <utility>
#include <vector>

#include "analysis/forgiving/layered_open_list.hpp"
#include "analysis/forgiving/manoeuvres.hpp"

namespace leeway {

/// A task has a `manoeuvre`, its `bin`, and the part of its priority that was `charged` here.
template <class Task>
class RevisitPenalty {
 public:
  /// The charge is in risk, for a bin that was expanded once.
  explicit RevisitPenalty(double charge) : charge_(charge) {}

  /// Returns a task that was taken from the open list, or null if it has grown dearer since it was
  /// put there and must wait again.
  std::unique_ptr<Task> admit(std::unique_ptr<Task> task, LayeredOpenList<Task>& open) {
    const auto known = bins_.find(task->bin);
    if (known == bins_.end()) return task;
    Bin& bin = known->second;
    // One that has been outdone as the leader has a greater merit.
    if (task->charged > 0 && merit_of(*task) <= bin.leader) bin.leader = endless;

    const bool must_wait = charge_in(bin) > task->charged && task->manoeuvre.is_playing() &&
                           merit_of(*task) >= bin.best - clear_gain;
    if (must_wait) enqueue(bin, std::exchange(task, nullptr));
    if (!bin.queue.empty() && merit_of(*bin.queue.back()) < bin.leader) promote(bin, open);
    return task;
  }

  /// Call for each expansion.
  void count(const Task& task) {
    Bin& bin = bins_[task.bin];
    ++bin.expansions;
    bin.layer = task.layer;
    bin.best = std::min(bin.best, merit_of(task));
  }

  /// Frees the bins that the search has left for good, now and then.
  void forget_behind(const LayeredOpenList<Task>& open) {
    constexpr int tiles_between = 16;
    if (open.front() > forgot_at_ - tiles_between) return;
    forgot_at_ = open.front();
    std::erase_if(bins_, [&](const auto& bin) { return open.has_forgotten(bin.second.layer); });
  }

 private:
  static constexpr double endless = std::numeric_limits<double>::infinity();
  /// A stance that beats its bin's best by this much is no mere revisit.
  static constexpr double clear_gain = 0.005;
  /// Any further back would hardly ever have its turn.
  static constexpr std::size_t longest_queue = 16;

  struct Bin {
    int expansions = 0;
    int layer = 0;
    /// The merits of the best task expanded, and of the one that waits on the open list.
    double best = endless;
    double leader = endless;
    /// The best is last.
    std::vector<std::unique_ptr<Task>> queue;
  };

  /// Lower is better.
  static double merit_of(const Task& task) { return task.priority - task.charged; }

  [[nodiscard]] double charge_in(const Bin& bin) const {
    return charge_ * bin.expansions * bin.expansions;
  }

  static void enqueue(Bin& bin, std::unique_ptr<Task> task) {
    const auto place = std::ranges::lower_bound(bin.queue, merit_of(*task), std::greater{},
                                                [](const auto& other) { return merit_of(*other); });
    bin.queue.insert(place, std::move(task));
    if (bin.queue.size() > longest_queue) bin.queue.erase(bin.queue.begin());
  }

  void promote(Bin& bin, LayeredOpenList<Task>& open) const {
    std::unique_ptr<Task> task = std::move(bin.queue.back());
    bin.queue.pop_back();
    task->priority += charge_in(bin) - task->charged;
    task->charged = charge_in(bin);
    bin.leader = merit_of(*task);
    open.add(std::move(task));
  }

  double charge_;
  ankerl::unordered_dense::map<StanceBin, Bin, BytesHash> bins_;
  int forgot_at_ = std::numeric_limits<int>::max();
};

}  // namespace leeway
