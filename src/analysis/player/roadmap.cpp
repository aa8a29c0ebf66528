#include "analysis/player/roadmap.hpp"

#include <algorithm>
#include <array>

namespace leeway {

int Roadmap::find(StateBin bin) const {
  const auto found = numbers_.find(bin);
  return found == numbers_.end() ? unknown : found->second;
}

int Roadmap::nearest(StateBin bin) const {
  struct Offset {
    int x = 0;
    int y = 0;
    int slower = 0;
  };
  constexpr std::array<Offset, 12> offsets{{{0, 0, 0},
                                            {0, 0, 1},
                                            {0, 0, -1},
                                            {1, 0, 0},
                                            {-1, 0, 0},
                                            {0, 0, 2},
                                            {0, 1, 0},
                                            {0, -1, 0},
                                            {1, 0, 1},
                                            {-1, 0, 1},
                                            {0, 0, 3},
                                            {0, 0, 4}}};
  const int onward = bin.speed < 0 ? -1 : 1;
  for (const auto [x, y, slower] : offsets) {
    StateBin near = bin;
    near.x = static_cast<std::int16_t>(bin.x + onward * x);
    near.y = static_cast<std::int16_t>(bin.y + y);
    near.speed = static_cast<std::int16_t>(bin.speed - onward * slower);
    if (const int node = find(near); node != unknown) return node;
  }
  return unknown;
}

std::pair<int, bool> Roadmap::add(StateBin bin, const Gait& gait) {
  const auto [entry, is_new] = numbers_.try_emplace(bin, size());
  if (is_new) nodes.push_back({bin, gait});
  return {entry->second, is_new};
}

void Roadmap::add_edge(int from, Edge edge) {
  std::vector<Edge>& edges = nodes[from].edges;
  if (edges.empty() || edges.back().move < edge.move) {
    edges.push_back(edge);
  } else if (!std::ranges::contains(edges_of(from, edge.move), edge.to, &Edge::to)) {
    edges.insert(std::ranges::upper_bound(edges, edge.move, {}, &Edge::move), edge);
  }
}

std::span<const Roadmap::Edge> Roadmap::edges_of(int node, int move) const {
  return std::ranges::equal_range(nodes[node].edges, move, {}, &Edge::move);
}

std::shared_ptr<const Roadmap> Survey::finish() {
  run(std::numeric_limits<std::int64_t>::max());
  return roadmap();
}

}  // namespace leeway
