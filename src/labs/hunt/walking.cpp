#include "labs/hunt/walking.hpp"

#include <algorithm>
#include <limits>

#include "core/search/best_first.hpp"

namespace leeway {
namespace {

constexpr int straight_frames = 10;
constexpr int diagonal_frames = 14;

int step_frames(const Hunt& hunt, Cell from, Cell to) {
  const auto slowness = [&](Cell cell) {
    return hunt.last_seen(cell) < 0 ? 1 : ground_cost(hunt.level().at(cell));
  };
  const bool is_diagonal = from.col != to.col && from.row != to.row;
  return (is_diagonal ? diagonal_frames : straight_frames) / 2 * (slowness(from) + slowness(to));
}

/// The map as the hunter believes it to be.
struct BelievedMap {
  using State = Cell;
  using Key = Cell;
  using Action = bool;

  const Hunt* hunt = nullptr;
  Cell target;

  [[nodiscard]] Cell start() const { return hunt->cell(); }
  [[nodiscard]] static Cell key(Cell cell) { return cell; }
  [[nodiscard]] bool is_goal(Cell cell) const { return cell == target; }
  [[nodiscard]] static bool is_dead(Cell /*cell*/) { return false; }

  /// In frames, over open floor.
  [[nodiscard]] double distance_to_goal(Cell cell) const {
    const int across = std::abs(target.col - cell.col);
    const int down = std::abs(target.row - cell.row);
    return diagonal_frames * std::min(across, down) + straight_frames * std::abs(across - down);
  }

  [[nodiscard]] int expand(Cell from, auto visit) const {
    for_each_cell_around(from, 1, [&](Cell to) {
      if (to == from || !seems_passable(*hunt, from, to)) return;
      const auto frames = static_cast<std::uint16_t>(step_frames(*hunt, from, to));
      visit(Step<Cell, bool>{.state = to, .frames = frames});
    });
    return 1;
  }
};

}  // namespace

bool seems_open(const Hunt& hunt, Cell cell) {
  return hunt.level().contains(cell) && (hunt.last_seen(cell) < 0 || !hunt.level().blocks(cell));
}

bool seems_passable(const Hunt& hunt, Cell from, Cell to) {
  return seems_open(hunt, to) && seems_open(hunt, {to.col, from.row}) &&
         seems_open(hunt, {from.col, to.row});
}

std::deque<Cell> way_to(const Hunt& hunt, Cell target, const TileCosts* tile_costs) {
  const BelievedMap map{&hunt, target};
  const double cheapest = tile_costs != nullptr ? std::ranges::min(tile_costs->all()) : 1;
  const auto cost = [&](const Step<Cell, bool>& step) {
    return to_cost(step.frames * (tile_costs != nullptr ? tile_costs->at(step.state) : 1));
  };
  const auto heuristic = [&](const Step<Cell, bool>& step) {
    return to_cost(cheapest * map.distance_to_goal(step.state));
  };
  BestFirst search(map, cost, heuristic, Ranking{}, SearchLimits{});
  std::deque<Cell> way;
  if (search.run(std::numeric_limits<std::int64_t>::max()) != SearchState::Found) return way;
  for (const auto& step : search.best_path()) way.push_back(step.state);
  return way;
}

HuntMove step_to(const Hunt& hunt, Cell next) {
  const Cell step = next - hunt.cell();
  const Buttons held = Buttons()
                           .with(Button::Right, step.col > 0)
                           .with(Button::Left, step.col < 0)
                           .with(Button::Down, step.row > 0)
                           .with(Button::Up, step.row < 0);
  AnyState state = hunt.state();
  hold(hunt.game(), state, held);
  return {.frames = hunt.game().move_frames(state, 0), .held = held};
}

}  // namespace leeway
