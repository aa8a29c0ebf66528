#include "support/simple_a_star.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <queue>
#include <tuple>
#include <utility>
#include <vector>

namespace leeway::test {
namespace {

using Body = ReferencePhysics::Body;

constexpr int step_frames = 6;
constexpr int quick_gap = 36;

/// Linear probing, at most half full.
class ClosedSet {
 public:
  /// False if the body was already there.
  bool insert(const Body& body) {
    if (2 * ++count_ > slots_.size()) grow();
    const bool is_new = place(key_of(body));
    if (!is_new) --count_;
    return is_new;
  }

 private:
  /// Never 0, because x is not.
  static std::uint64_t key_of(const Body& body) {
    std::uint64_t key = body.x;
    key = (key << 24U) | static_cast<std::uint64_t>(body.y + (1 << 20));
    key = (key << 8U) | static_cast<std::uint8_t>(body.vy);
    for (const bool flag : {body.left, body.right, body.jump, body.on_ground}) {
      key = (key << 1U) | (flag ? 1U : 0U);
    }
    return key;
  }

  bool place(std::uint64_t key) {
    const std::size_t mask = slots_.size() - 1;
    std::size_t slot = ((key ^ (key >> 29U)) * 0x9e3779b97f4a7c15 >> 32U) & mask;
    while (slots_[slot] != 0 && slots_[slot] != key) slot = (slot + 1) & mask;
    return std::exchange(slots_[slot], key) == 0;
  }

  void grow() {
    for (const std::uint64_t key :
         std::exchange(slots_, std::vector<std::uint64_t>(2 * slots_.size()))) {
      if (key != 0) place(key);
    }
  }

  std::vector<std::uint64_t> slots_ = std::vector<std::uint64_t>(1024);
  std::size_t count_ = 0;
};

struct Node {
  Body body;
  int parent = -1;
  int frame = 0;
  int last_input_frame = -1000;
  std::optional<Action> action;
  /// In millionths of a frame, so that ties are exact.
  std::int64_t g = 0;
};

class Search {
 public:
  Search(const ReferencePhysics& physics, SimpleRules rules) : physics_(&physics), rules_(rules) {}

  SimpleResult run() {
    queue({.body = physics_->start()});
    while (!open_.empty()) {
      const int id = std::get<2>(open_.top());
      open_.pop();
      if (nodes_[id].body.outcome == Outcome::Goal) return route_to(id);
      if (closed_.insert(nodes_[id].body)) expand(id);
    }
    return {.expanded = expanded_};
  }

 private:
  /// f, h and age.
  using Entry = std::tuple<std::int64_t, std::int64_t, int>;

  void queue(const Node& node) {
    const std::int64_t h =
        rules_.uses_heuristic ? std::llround(1e6 * physics_->frames_to_goal(node.body)) : 0;
    open_.emplace(node.g + h, h, static_cast<int>(nodes_.size()));
    nodes_.push_back(node);
  }

  void expand(int id) {
    ++expanded_;
    const Body body = nodes_[id].body;
    add_child(id, std::nullopt);
    if (!body.left) add_child(id, Action{Button::Right, !body.right});
    if (!body.right) add_child(id, Action{Button::Left, !body.left});
    if (body.jump || body.on_ground) add_child(id, Action{Button::Jump, !body.jump});
  }

  void add_child(int parent, std::optional<Action> action) {
    Node child = nodes_[parent];
    child.parent = parent;
    child.action = action;
    double frame_cost = rules_.idle_cost;
    if (action) {
      const bool is_quick = child.frame - child.last_input_frame <= quick_gap;
      frame_cost = is_quick ? rules_.quick_input_cost : rules_.input_cost;
      child.last_input_frame = child.frame;
      ReferencePhysics::apply(child.body, *action);
    }
    int frames = 0;
    for (; frames < step_frames && child.body.outcome == Outcome::Playing; ++frames) {
      physics_->advance(child.body);
    }
    child.frame += frames;
    child.g += static_cast<std::int64_t>(1e6 * frame_cost) * frames;
    if (child.body.outcome != Outcome::Dead) queue(child);
  }

  [[nodiscard]] SimpleResult route_to(int id) const {
    SimpleResult result{.is_solved = true, .frames = nodes_[id].frame, .expanded = expanded_};
    for (; id > 0; id = nodes_[id].parent) {
      const Node& node = nodes_[id];
      if (node.action) result.inputs.push_back({node.last_input_frame, *node.action});
    }
    std::ranges::reverse(result.inputs);
    return result;
  }

  const ReferencePhysics* physics_;
  SimpleRules rules_;
  std::vector<Node> nodes_;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open_;
  ClosedSet closed_;
  std::int64_t expanded_ = 0;
};

}  // namespace

SimpleResult simple_a_star(const ReferencePhysics& physics, SimpleRules rules) {
  return Search(physics, rules).run();
}

}  // namespace leeway::test
