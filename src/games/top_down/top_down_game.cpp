#include "games/top_down/top_down_game.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <utility>

#include "games/game_kernels.hpp"
#include "games/rules.hpp"

namespace leeway {
namespace {

/// Half a tile then takes a whole number of frames in every direction and on every ground.
constexpr int tile_units = 1050;
constexpr int straight_frames = 10;
constexpr int diagonal_frames = 14;
constexpr int half_body = 3 * tile_units / 10;

int middle_of(int tile) {
  return tile * tile_units + tile_units / 2;
}

/// Rounds down. No coordinate is more than a tile outside the level.
int tile_at(int coordinate) {
  return (coordinate + tile_units) / tile_units - 1;
}

std::string_view ground_name(Tile tile) {
  if (tile == Tile::Water) return "water";
  return tile == Tile::Mud ? "mud" : "floor";
}

class TopDownRules : public Rules {
 public:
  explicit TopDownRules(bool has_diagonals) : has_diagonals_(has_diagonals) {}

  [[nodiscard]] AnyGame make_game(const Course& course, const Profile& profile) const override {
    return TopDownGame(course, profile);
  }

  [[nodiscard]] std::string summary() const override {
    return fmt::format("Crossing a tile takes 10 frames{}. Mud is 3 times as slow, and water 5.",
                       has_diagonals_ ? ", or 14 diagonally" : "");
  }

 private:
  bool has_diagonals_;
};

Profile top_down_profile(const char* name, const char* label, bool has_diagonals) {
  return {
      .name = name,
      .label = label,
      .frames_per_second = 60,
      .tile_px = 70,
      .step_frames = 10,
      .body_width = one_tile * 6 / 10,
      .body_height = one_tile * 6 / 10,
      .buttons = {Button::Left, Button::Right, Button::Up, Button::Down},
      .facts = {.viewpoint = Viewpoint::Above,
                .has_diagonals = has_diagonals,
                .has_complete_moves = true},
      .rules = std::make_shared<const TopDownRules>(has_diagonals),
  };
}

}  // namespace

template AnyGame::AnyGame(TopDownGame);

std::vector<Profile> TopDownGame::profiles() {
  return {top_down_profile("top-down", "Top-down, 4 ways", false),
          top_down_profile("top-down-8", "Top-down, 8 ways", true)};
}

TopDownGame::State TopDownGame::start() const {
  return {.x = middle_of(course().start.col), .y = middle_of(course().start.row)};
}

void TopDownGame::advance(State& state) const {
  const Heading heading = heading_of(state);
  const int speed = tile_units / (heading.is_diagonal() ? diagonal_frames : straight_frames) /
                    ground_cost(level().at(cell_ahead(state, heading)));
  slide(state, &State::x, heading.right * speed);
  slide(state, &State::y, heading.down * speed);
  if (is_at_goal(state, heading)) state.outcome = Outcome::Goal;
}

std::vector<Fact> TopDownGame::describe(const State& state) const {
  const Cell cell = cell_of(state);
  const Tile tile = level().at(cell);
  return {
      {"tile", fmt::format("{},{}", cell.col, cell.row)},
      {"ground", fmt::format("{}, cost ×{}", ground_name(tile), ground_cost(tile))},
  };
}

int TopDownGame::move_frames(const State& state, int /*frame_skip*/) const {
  const Heading heading = heading_of(state);
  const Cell from = cell_of(state);
  const Cell to{from.col + heading.right, from.row + heading.down};
  const int half_frames = (heading.is_diagonal() ? diagonal_frames : straight_frames) / 2;
  return half_frames * (ground_cost(level().at(from)) + ground_cost(level().at(to)));
}

Point TopDownGame::position(const State& state) const {
  const auto to_px = [&](double units) { return units * profile().tile_px / tile_units; };
  return {.x = to_px(state.x), .y = to_px(state.y)};
}

Point TopDownGame::offset_to_goal(Point from) const {
  const Goal& goal = course().goal;
  const Point to = position({.x = middle_of(goal.col), .y = middle_of(goal.row.value_or(0))});
  if (!goal.row) return {.x = std::max(0.0, to.x - from.x)};
  return {.x = to.x - from.x, .y = to.y - from.y};
}

double TopDownGame::run_speed() const {
  return static_cast<double>(profile().tile_px) / straight_frames;
}

int TopDownGame::least_frames_to_goal(const State& state) const {
  const Goal& goal = course().goal;
  const Cell cell = cell_of(state);
  if (!goal.row) return std::max(0, goal.col - cell.col) * straight_frames;
  const int across = std::abs(goal.col - cell.col);
  const int down = std::abs(*goal.row - cell.row);
  const int diagonals = has_diagonals_ ? std::min(across, down) : 0;
  return diagonals * diagonal_frames + (across + down - 2 * diagonals) * straight_frames;
}

Cell TopDownGame::cell_of(const State& state) {
  return {.col = tile_at(state.x), .row = tile_at(state.y)};
}

Cell TopDownGame::cell_ahead(const State& state, Heading heading) {
  return {.col = tile_at(state.x + std::min(heading.right, 0)),
          .row = tile_at(state.y + std::min(heading.down, 0))};
}

Buttons TopDownGame::buttons_for(Heading heading) {
  Buttons buttons;
  buttons.set(Button::Right, heading.right > 0);
  buttons.set(Button::Left, heading.right < 0);
  buttons.set(Button::Down, heading.down > 0);
  buttons.set(Button::Up, heading.down < 0);
  return buttons;
}

TopDownGame::Heading TopDownGame::heading_of(const State& state) const {
  const int right = state.held.direction(Button::Left, Button::Right);
  const int down = state.held.direction(Button::Up, Button::Down);
  return {.right = right, .down = has_diagonals_ || right == 0 ? down : 0};
}

bool TopDownGame::is_wall(Cell cell) const {
  return !level().contains(cell) || level().blocks(cell);
}

bool TopDownGame::can_move(Cell from, Heading heading) const {
  if (heading.is_diagonal() && !has_diagonals_) return false;
  const Cell to{from.col + heading.right, from.row + heading.down};
  return !is_wall(to) && !is_wall({to.col, from.row}) && !is_wall({from.col, to.row});
}

bool TopDownGame::overlaps_wall(const State& state) const {
  for (const int x : {state.x - half_body, state.x + half_body - 1}) {
    for (const int y : {state.y - half_body, state.y + half_body - 1}) {
      if (is_wall({tile_at(x), tile_at(y)})) return true;
    }
  }
  return false;
}

void TopDownGame::slide(State& state, int State::* axis, int distance) const {
  state.*axis += distance;
  if (distance == 0 || !overlaps_wall(state)) return;
  const int room = tile_units / 2 - half_body;
  state.*axis = middle_of(tile_at(state.*axis)) + (distance > 0 ? room : -room);
}

bool TopDownGame::is_at_goal(const State& state, Heading heading) const {
  const Goal& goal = course().goal;
  const int past_x = state.x - middle_of(goal.col);
  if (!goal.row) return past_x >= 0;
  if (cell_ahead(state, heading) != Cell{goal.col, *goal.row}) return false;
  // In the tile, and no longer nearing its middle: a last move is then as long as any other.
  return past_x * heading.right + (state.y - middle_of(*goal.row)) * heading.down >= 0;
}

}  // namespace leeway
