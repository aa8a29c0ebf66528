#include "games/mario/mario_game.hpp"

#include <cmath>
#include <limits>

#include "games/game_kernels.hpp"
#include "games/mario/symbols.hpp"

template leeway::AnyGame::AnyGame(leeway::mario::MarioGame);

namespace leeway::mario {
namespace {

Terms terms_of(const Goal& goal, Options options) {
  return {.exit_x = goal.row ? std::numeric_limits<float>::infinity() : edge_at(goal.col),
          .timer_ms = 1000 * options.timer_seconds};
}

/// In pixels, with jump held from now on.
double rise_left(const Player& player) {
  if (player.jump > 0) return thrust * static_cast<double>(player.jump * (player.jump + 1)) / 2;
  double rise = 0;
  double ya = player.ya;
  while (ya < 0) {
    rise -= ya;
    ya = ya * vertical_drag + player_gravity;
  }
  return rise;
}

const Reach& shared_reach() {
  static const Reach reach = open_ground_reach();
  return reach;
}

}  // namespace

MarioGame::MarioGame(const Course& course, const Profile& profile, Options options)
    : GameBase(as_played(course), profile),
      world_(Layout(level()), terms_of(course.goal, options)),
      first_mode_(options.mode),
      reach_(shared_reach()),
      finish_(course, profile) {}

State MarioGame::start() const {
  const Cell cell = course().start;
  State state;
  state.player = {.x = edge_at(cell.col) + 8, .y = edge_at(cell.row) + 15, .mode = first_mode_};
  // If this wins already, the next frame says so, since a start is always in play.
  world_.play(state, 1, nullptr);
  return state;
}

int MarioGame::advance_by(State& state, int frames) const {
  int done = 0;
  while (done < frames && state.outcome == Outcome::Playing) {
    done += std::max(world_.play(state, finish_.is_tile() ? 1 : frames - done, nullptr), 1);
    Status& status = state.player.status;
    if (status == Status::Running && is_in_goal_tile(state)) status = Status::Won;
    if (status != Status::Running)
      state.outcome = status == Status::Won ? Outcome::Goal : Outcome::Dead;
  }
  return done;
}

void MarioGame::limit_to(Sight sight, State& state) {
  state.is_imagined = true;
  // People foresee a hop badly. They see where a winged enemy is, but not how fast it rises.
  for (Sprite& sprite : state.slots) {
    if (sprite.has_wings) sprite.ya = 0;
  }
  if (sight == Sight::Screen) return;
  state.last_scan = {};
  state.tick = 0;
  state.crowd = {};
  state.filled_slots = 0;
  state.slots.fill(Sprite());
}

bool MarioGame::is_in_goal_tile(const State& state) const {
  // Where the middle of a small player would be, so that one of any size can stand in it.
  return finish_.is_tile() &&
         finish_.is_reached(fixed_of(state.player.x), fixed_of(state.player.y - 5));
}

Gains MarioGame::gains(const State& before, const State& after) const {
  State again = before;
  again.held = after.held;
  Gains gains;
  world_.play(again, 1, &gains);
  return gains;
}

Gait MarioGame::gait(const State& state) const {
  const Player& player = state.player;
  constexpr int phase_frames = 10;
  // The sprite that has lived longest stands for them all.
  const Sprite& oldest = state.slots.at(std::max<int>(state.filled_slots, 1) - 1);
  return {.feet = {player.x / tile_px, (player.y + 1.0) / tile_px},
          .speed = player.xa / (sideways_drag * tile_px),
          .rise = player.is_on_ground ? reach_.jump_height : rise_left(player) / tile_px,
          .is_airborne = !player.is_on_ground,
          .phase = state.tick % cannon_ticks / phase_frames + 10 * (oldest.counter / phase_frames) +
                   100 * (cell_at(oldest.x) + cell_at(oldest.y))};
}

Posture MarioGame::posture(const State& state) {
  const Player& player = state.player;
  const float next_ya = player.jump > 0 && state.held.has(Button::Jump)
                            ? -thrust * static_cast<float>(player.jump)
                            : player.ya;
  return {.footing = player.is_on_ground ? Footing::Ground : Footing::Air,
          .fall_speed = player.is_on_ground ? 0 : next_ya / tile_px,
          .power = std::to_underlying(player.mode),
          .is_shielded = player.invulnerable > 1};
}

MarioGame::Situation MarioGame::world(const State& state) const {
  constexpr int near_columns = 2;
  constexpr int most_changes = 2;
  Situation situation;
  situation.is_large = state.player.mode == Mode::Small ? 0 : 1;
  if (state.broken == 0 && state.revealed == 0) return situation;
  for (const char32_t word : state.spent.words()) {
    const Cell cell = unpacked(word);
    const Block block = world_.layout().at(cell);
    const bool is_near = std::abs(cell.col - cell_at(state.player.x)) <= near_columns;
    if (is_near && (block == Block::Brick || is_hidden(block)) && situation.changes < most_changes)
      ++situation.changes;
  }
  return situation;
}

std::uint32_t MarioGame::surroundings(const State& state) const {
  constexpr float near_px = 64;
  float least_gap = near_px;
  std::uint32_t nearest = 0;
  std::uint32_t shells_and_items = 0;
  for (const Sprite& sprite : world_.sprites_of(state)) {
    if (sprite.type == Type::Shell) shells_and_items |= sprite.facing == 0 ? 1 : 2;
    if (sprite.type == Type::Mushroom || sprite.type == Type::Flower) shells_and_items |= 4;
    const float gap =
        std::max(std::abs(sprite.x - state.player.x), std::abs(sprite.y - state.player.y));
    if (gap >= least_gap || sprite.type == Type::Fireball) continue;
    least_gap = gap;
    nearest =
        1 + (cell_at(sprite.x) & 15) + 16 * (cell_at(sprite.y) & 15) + 256 * (sprite.facing + 1);
  }
  // With nothing near, what counts is how soon the cannons fire.
  if (nearest == 0) nearest = 1024 + state.tick % cannon_ticks / 25;
  return nearest << 19 | shells_and_items << 16 | std::min<int>(state.revealed, 15) << 8 |
         std::min<int>(state.broken, 3);
}

bool MarioGame::is_worth_pressing(const State& state, Button button) const {
  const Player& player = state.player;
  if (button == Button::Left) return !state.held.has(Button::Right);
  if (button == Button::Right) return !state.held.has(Button::Left);
  if (button == Button::Down) return player.mode != Mode::Small && player.is_on_ground;
  if (button != Button::Jump || player.jump > 0 || is_jump(state, press(button))) return true;
  // Holding jump heightens a bounce.
  constexpr float close_px = 48;
  return player.ya > 0 && std::ranges::any_of(world_.sprites_of(state), [&](const Sprite& sprite) {
           return std::abs(sprite.x - player.x) < close_px && sprite.y > player.y &&
                  sprite.y < player.y + 2 * close_px;
         });
}

}  // namespace leeway::mario
