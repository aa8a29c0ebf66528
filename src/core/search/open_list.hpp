#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <compare>
#include <cstdint>
#include <functional>
#include <queue>
#include <utility>
#include <vector>

#include "core/search/node_store.hpp"
#include "core/search/ranking.hpp"

namespace leeway {

/// Nodes waiting for expansion. They leave in exactly the order that one heap would give.
///
/// Many are never taken, so they wait unsorted, in a radix heap of bands of f. A band is sorted
/// when its turn comes. Those that arrive after that go to a binary heap, which so stays small.
class OpenList {
 public:
  struct Entry {
    Priority priority;
    std::uint32_t turn = 0;
    NodeId node = root_node;

    auto operator<=>(const Entry&) const = default;
  };

  void push(const Entry& entry) {
    if (++pushed_ < few_entries || band_of(entry) <= band_) {
      heap_.push(entry);
    } else {
      put_off(entry);
      ++waiting_;
    }
  }

  Entry pop() {
    if (sorted_.empty() && waiting_ > 0 && (heap_.empty() || band_of(heap_.top()) > band_)) {
      sort_next_band();
    }
    const bool is_sorted = !sorted_.empty() && (heap_.empty() || sorted_.back() < heap_.top());
    const Entry first = is_sorted ? sorted_.back() : heap_.top();
    if (is_sorted) {
      sorted_.pop_back();
    } else {
      heap_.pop();
    }
    return first;
  }

  [[nodiscard]] bool empty() const { return size() == 0; }
  [[nodiscard]] std::size_t bytes() const { return size() * sizeof(Entry); }
  /// Entries ever pushed. It bounds the memory of the list and of the node store alike.
  [[nodiscard]] std::uint32_t pushed() const { return pushed_; }

 private:
  /// A search this small would spend more on making bands than they save.
  static constexpr std::uint32_t few_entries = 128;

  /// A band is about a frame wide.
  static std::uint64_t band_of(const Entry& entry) {
    return static_cast<std::uint64_t>(entry.priority.f) /
           std::bit_ceil<std::uint64_t>(cost_per_frame);
  }

  [[nodiscard]] std::size_t size() const { return heap_.size() + sorted_.size() + waiting_; }

  void put_off(const Entry& entry) {
    later_.at(std::bit_width(band_of(entry) ^ band_)).push_back(entry);
  }

  void sort_next_band() {
    const std::vector<Entry> nearest =
        std::exchange(*std::ranges::find_if_not(later_, std::ranges::empty), {});
    band_ = band_of(std::ranges::min(nearest, {}, band_of));
    for (const Entry& entry : nearest) put_off(entry);
    sorted_ = std::exchange(later_.front(), {});
    waiting_ -= sorted_.size();
    std::ranges::sort(sorted_, std::greater{});
  }

  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> heap_;
  /// What is left of the last band to have its turn, with the first entry at the back.
  std::vector<Entry> sorted_;
  std::uint64_t band_ = 0;
  /// By the highest bit in which their band differs from that one.
  std::array<std::vector<Entry>, 48> later_;
  std::size_t waiting_ = 0;
  std::uint32_t pushed_ = 0;
};

}  // namespace leeway
