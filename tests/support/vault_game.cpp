#include "support/vault_game.hpp"

#include "games/game_kernels.hpp"
#include "games/rules.hpp"

template leeway::AnyGame::AnyGame(leeway::test::VaultGame<1>);
template leeway::AnyGame::AnyGame(leeway::test::VaultGame<4>);

namespace leeway::test {
namespace {

class VaultRules : public Rules {
 public:
  [[nodiscard]] AnyGame make_game(const Course& course, const Profile& profile) const override {
    if (course.level->spawns().size() <= 1) return VaultGame<1>(course, profile);
    return VaultGame<4>(course, profile);
  }

  [[nodiscard]] std::string summary() const override { return "Breaks bricks and opens doors."; }
  [[nodiscard]] Reach reach() const override { return VaultGame<1>::jump; }
};

Tile vault_tile(char symbol) {
  if (symbol == '#') return Tile::Ground;
  if (symbol == 'B') return Tile::Brick;
  if (symbol == 'D') return Tile::Door;
  return symbol == 'k' ? Tile::Coin : Tile::Air;
}

}  // namespace

const Profile& vault_profile() {
  static const Profile profile{
      .name = "vault",
      .frames_per_second = 60,
      .tile_px = 16,
      .step_frames = 6,
      .body_width = 3 * one_tile / 4,
      .body_height = 3 * one_tile / 4,
      .buttons = {Button::Left, Button::Right, Button::Jump},
      .facts = {.removable_tiles = {Tile::Brick, Tile::Door}, .has_enemies = true},
      .rules = std::make_shared<const VaultRules>(),
  };
  return profile;
}

Course vault_course(const std::vector<std::string>& rows) {
  Course course;
  std::vector<Tile> tiles;
  Entities entities;
  const auto width = static_cast<int>(rows.front().size());
  for (int row = 0; row < std::ssize(rows); ++row) {
    for (int col = 0; col < width; ++col) {
      const char symbol = rows[row].at(col);
      tiles.push_back(vault_tile(symbol));
      if (symbol == 'w') entities.spawns.push_back({.cell = {col, row}});
      if (symbol == 'S') course.start = {col, row};
      if (symbol == 'G') course.goal = {col, row};
    }
  }
  course.level = std::make_shared<const Level>(width, std::move(tiles), std::move(entities));
  return course;
}

}  // namespace leeway::test
