#pragma once

#include <ankerl/unordered_dense.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include "core/search/domain.hpp"

namespace leeway {

using NodeId = std::uint32_t;
inline constexpr NodeId root_node = 0;

/// The best way to each key found so far. Ids count up from the root and never change.
///
/// A map would keep each key beside the state that it comes from. Here a node's key is worked out
/// again when needed, and the index spends four bytes a slot, which halves a search's memory.
template <Domain D>
class NodeStore {
 public:
  struct Node {
    StepOf<D> step;
    NodeId parent : 31 = root_node;
    NodeId is_expanded : 1 = 0;
    Cost g = 0;
  };

  /// Ids must fit in a slot, beside a byte of the hash.
  static constexpr NodeId capacity = (1U << 24U) - 1;

  /// Returns the id of the node with this one's key, and whether it is this one because the key
  /// was new.
  std::pair<NodeId, bool> insert(const D& domain, const Node& node) {
    if (3 * nodes_.size() >= 2 * slots_.size()) grow(domain);
    const typename D::Key key = domain.key(node.step.state);
    const auto is_twin = [&](NodeId id) { return domain.key(nodes_[id].step.state) == key; };
    const auto [id, is_new] = claim(BytesHash{}(key), static_cast<NodeId>(nodes_.size()), is_twin);
    if (is_new) nodes_.emplace_back(node);
    return {id, is_new};
  }

  Node& operator[](NodeId id) { return nodes_[id]; }
  const Node& operator[](NodeId id) const { return nodes_[id]; }

  [[nodiscard]] std::size_t size() const { return nodes_.size(); }

  [[nodiscard]] std::size_t bytes() const {
    return nodes_.capacity() * sizeof(Node) + slots_.size() * sizeof(Slot);
  }

  void for_each(auto visit) const {
    for (const Node& node : nodes_) visit(node);
  }

  /// The steps that lead from the root to a node.
  [[nodiscard]] std::vector<StepOf<D>> path_to(NodeId id) const {
    std::vector<StepOf<D>> path;
    for (; id != root_node; id = nodes_[id].parent) path.push_back(nodes_[id].step);
    std::ranges::reverse(path);
    return path;
  }

 private:
  struct Slot {
    NodeId id : 24 = capacity;
    /// Spares most probes a look at the node.
    std::uint32_t tag : 8 = 0;
  };

  /// Linear probing. The first free slot is given to `new_id`, unless a twin comes before it.
  std::pair<NodeId, bool> claim(std::uint64_t hash, NodeId new_id, auto is_twin) {
    const auto tag = static_cast<std::uint32_t>(hash >> 56U);
    const std::size_t mask = slots_.size() - 1;
    std::size_t place = hash & mask;
    for (; slots_[place].id != capacity; place = (place + 1) & mask) {
      const NodeId id = slots_[place].id;
      if (slots_[place].tag == tag && is_twin(id)) return {id, false};
    }
    slots_[place] = {new_id, tag};
    return {new_id, true};
  }

  [[gnu::noinline]] void grow(const D& domain) {
    // A small index grows faster, since its memory matters less than refilling it.
    const std::size_t size = slots_.size() * (slots_.size() < (1U << 16U) ? 4 : 2);
    slots_ = std::vector<Slot>();
    slots_.resize(size);
    // Hashing a run of nodes first lets the processor wait for all their slots at once.
    std::array<std::uint64_t, 32> hashes{};
    for (NodeId first = 0; first < nodes_.size(); first += hashes.size()) {
      const std::size_t count = std::min(hashes.size(), nodes_.size() - first);
      for (NodeId nth = 0; nth < count; ++nth) {
        hashes[nth] = BytesHash{}(domain.key(nodes_[first + nth].step.state));
        __builtin_prefetch(&slots_[hashes[nth] & (size - 1)]);
      }
      for (NodeId nth = 0; nth < count; ++nth) {
        claim(hashes[nth], first + nth, [](NodeId) { return false; });
      }
    }
  }

  // Growing by segments never holds two copies of the nodes, which would halve the node limit.
  static constexpr std::size_t segment_bytes = std::size_t{1} << 16U;
  ankerl::unordered_dense::segmented_vector<Node, std::allocator<Node>, segment_bytes> nodes_;
  /// A power of two, and at most two thirds full.
  std::vector<Slot> slots_ = std::vector<Slot>(256);
};

}  // namespace leeway
