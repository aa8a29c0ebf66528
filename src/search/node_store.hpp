#pragma once

#include <ankerl/unordered_dense.h>

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "search/domain.hpp"

namespace leeway {

using NodeId = std::uint32_t;
inline constexpr NodeId root_node = 0;

/// The best way to each key found so far. Ids count up from the root and never change.
template <Domain D>
class NodeStore {
 public:
  struct Node {
    StepOf<D> step;
    NodeId parent : 31 = root_node;
    NodeId is_expanded : 1 = 0;
    Cost g = 0;
  };

  /// Returns the id of the key's node, and whether `node` became it because the key was new.
  std::pair<NodeId, bool> insert(const D::Key& key, const Node& node) {
    const auto [place, is_new] = nodes_.try_emplace(key, node);
    return {static_cast<NodeId>(place - nodes_.begin()), is_new};
  }

  Node& operator[](NodeId id) { return (nodes_.begin() + id)->second; }
  const Node& operator[](NodeId id) const { return (nodes_.begin() + id)->second; }

  void for_each(auto visit) const {
    for (const Entry& entry : nodes_) visit(entry.second);
  }

  /// The steps that lead from the root to a node.
  [[nodiscard]] std::vector<StepOf<D>> path_to(NodeId id) const {
    std::vector<StepOf<D>> path;
    for (; id != root_node; id = (*this)[id].parent) path.push_back((*this)[id].step);
    std::ranges::reverse(path);
    return path;
  }

 private:
  using Entry = std::pair<typename D::Key, Node>;
  // Growing by segments never holds two copies of the nodes, which would halve the node limit.
  static constexpr std::size_t segment_bytes = std::size_t{1} << 18U;
  using Segments =
      ankerl::unordered_dense::segmented_vector<Entry, std::allocator<Entry>, segment_bytes>;

  ankerl::unordered_dense::map<typename D::Key, Node, BytesHash, std::equal_to<>, Segments> nodes_;
};

}  // namespace leeway
