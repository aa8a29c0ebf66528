#include "support/generators.hpp"

#include "base/random.hpp"
#include "support/fixtures.hpp"

namespace leeway::test {
namespace {

Cell any_free_cell(const Level& level) {
  Cell cell{any_between(0, level.width() - 1), any_between(0, level.height() - 1)};
  // The top row is always free.
  while (level.blocks(cell)) --cell.row;
  return cell;
}

}  // namespace

int any_between(int low, int high) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

std::string_view any_reference_physics() {
  return any_between(0, 1) == 0 ? "arcade" : "thesis";
}

std::string any_level_text() {
  const int width = any_between(6, 14);
  const int height = any_between(4, 8);
  const double clutter = any_between(0, 25) / 100.0;
  Random random(any_between(0, 1'000'000), 0);
  std::string text = std::string(width, '-') + '\n';
  for (int row = 1; row < height; ++row) {
    const bool is_floor = row == height - 1;
    for (int col = 0; col < width; ++col) {
      const bool is_solid = (is_floor && col == 0) || random.uniform() < (is_floor ? 0.7 : clutter);
      const std::string_view choices = is_solid ? "XXXS?" : "--------oE";
      text += choices[random.next() % choices.size()];
    }
    text += '\n';
  }
  return text;
}

Course any_course() {
  Course course = course_of(any_level_text());
  if (any_between(0, 1) == 1) course.start = any_free_cell(*course.level);
  if (any_between(0, 1) == 1) {
    const Cell goal = any_free_cell(*course.level);
    course.goal = {.col = goal.col, .row = goal.row};
  }
  return course;
}

Course any_top_down_course() {
  const int width = any_between(3, 12);
  const int height = any_between(3, 9);
  const std::string_view choices = any_between(0, 2) == 0 ? "....#" : ".....##::~";
  Random random(any_between(0, 1'000'000), 0);
  std::string text = std::string(width, '.') + '\n';
  for (int cell = 1; cell <= width * (height - 1); ++cell) {
    text += choices[random.next() % choices.size()];
    if (cell % width == 0) text += '\n';
  }
  Course course = course_of(text);
  course.start = any_free_cell(*course.level);
  const Cell goal = any_free_cell(*course.level);
  if (any_between(0, 3) > 0) course.goal = {.col = goal.col, .row = goal.row};
  const bool is_apart = course.goal.row ? goal != course.start : course.start.col < course.goal.col;
  RC_PRE(is_apart);
  return course;
}

Replay any_replay() {
  constexpr std::array actions{press(Button::Right), press(Button::Right),  release(Button::Right),
                               press(Button::Jump),  release(Button::Jump), press(Button::Jump),
                               press(Button::Left),  release(Button::Left), release(Button::Left)};
  Replay replay;
  int frame = 0;
  for (int count = any_between(0, 14); count > 0; --count) {
    frame += any_between(0, 3) == 0 ? 0 : any_between(1, 20);
    replay.push_back({frame, actions.at(any_between(0, actions.size() - 1))});
  }
  return replay;
}

}  // namespace leeway::test
