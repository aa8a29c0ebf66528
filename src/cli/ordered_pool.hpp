#pragma once

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <exception>
#include <functional>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

#include "core/json/json.hpp"

namespace leeway {

/// Runs tasks on several threads, and hands their results on in the order submitted. It holds only
/// a bounded number of either, however many pass through it.
class OrderedPool {
 public:
  using Task = std::function<Json()>;

  /// `emit` is called by one thread at a time.
  OrderedPool(int threads, std::function<void(const Json&)> emit);
  OrderedPool(const OrderedPool&) = delete;
  OrderedPool& operator=(const OrderedPool&) = delete;
  ~OrderedPool();

  /// Waits for room. This and `finish` rethrow whatever a task or `emit` has thrown.
  void submit(Task task);
  /// Waits until every result has been handed on.
  void finish();

 private:
  void work();

  std::function<void(const Json&)> emit_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Task> waiting_;
  /// Results that are ready before their turn, by their number.
  std::map<std::size_t, Json> early_;
  std::size_t submitted_ = 0;
  std::size_t emitted_ = 0;
  bool is_closing_ = false;
  std::exception_ptr failure_;
  /// Last, so that they end before all that they use.
  std::vector<std::jthread> threads_;
};

}  // namespace leeway
