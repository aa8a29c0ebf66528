#pragma once

#include <bit>
#include <cstdint>
#include <vector>

namespace leeway {

/// Dial's queue, for Dijkstra's algorithm with small whole costs: a ring with a stack for each
/// cost. Equal costs leave newest first.
template <class Value>
class BucketQueue {
 public:
  /// No value may cost less than the last one taken, nor over `longest_step` more.
  explicit BucketQueue(int longest_step, int first_cost = 0)
      : tops_(std::bit_ceil(longest_step + 1U), none), cost_(first_cost) {}

  /// Of the last value taken.
  [[nodiscard]] int cost() const { return cost_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }

  void push(int cost, const Value& value) {
    if (spare_ == none) {
      spare_ = static_cast<int>(links_.size());
      links_.emplace_back();
    }
    move_top(spare_, top_of(cost)).value = value;
    ++size_;
  }

  Value pop() {
    while (top_of(cost_) == none) ++cost_;
    --size_;
    return move_top(top_of(cost_), spare_).value;
  }

 private:
  static constexpr int none = -1;

  struct Link {
    Value value;
    int below = none;
  };

  int& top_of(int cost) { return tops_[cost & (tops_.size() - 1)]; }

  Link& move_top(int& from, int& to) {
    const int moved = from;
    Link& link = links_[moved];
    from = link.below;
    link.below = to;
    to = moved;
    return link;
  }

  std::vector<int> tops_;
  std::vector<Link> links_;
  /// The stack of links that are free to use again.
  int spare_ = none;
  int cost_;
  std::size_t size_ = 0;
};

}  // namespace leeway
