#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <queue>
#include <vector>

#include "search/node_store.hpp"

namespace leeway {

/// The lower priority goes first: by f, and among equals by h.
struct Priority {
  Cost f = 0;
  Cost h = 0;

  auto operator<=>(const Priority&) const = default;
};

/// Nodes waiting for expansion. Among equal priorities the older node goes first: taking the newer
/// gives routes as quick, but with several times the inputs.
class OpenList {
 public:
  struct Entry {
    Priority priority;
    std::uint32_t age = 0;
    NodeId node = root_node;

    auto operator<=>(const Entry&) const = default;
  };

  void push(Priority priority, NodeId node) { heap_.push({priority, pushed_++, node}); }

  Entry pop() {
    const Entry first = heap_.top();
    heap_.pop();
    return first;
  }

  [[nodiscard]] bool empty() const { return heap_.empty(); }
  /// Entries ever pushed. It bounds the memory of the list and of the node store alike.
  [[nodiscard]] std::uint32_t pushed() const { return pushed_; }

 private:
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> heap_;
  std::uint32_t pushed_ = 0;
};

}  // namespace leeway
