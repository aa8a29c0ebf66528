#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <queue>
#include <vector>

#include "search/node_store.hpp"
#include "search/ranking.hpp"

namespace leeway {

/// Nodes waiting for expansion.
class OpenList {
 public:
  struct Entry {
    Priority priority;
    std::uint32_t turn = 0;
    NodeId node = root_node;

    auto operator<=>(const Entry&) const = default;
  };

  void push(const Entry& entry) {
    heap_.push(entry);
    ++pushed_;
  }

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
