#pragma once

// A platformer without momentum. docs/physics.md states the rules frame by frame.
// The frame is defined in this header so that it inlines into the searches' hot loops.

#include <algorithm>

#include "base/fixed.hpp"
#include "game/finish.hpp"
#include "game/game.hpp"
#include "game/profile.hpp"
#include "game/reach.hpp"
#include "level/course.hpp"

namespace leeway {

class Platformer {
 public:
  struct State {
    /// The body's centre.
    Fixed x = 0;
    Fixed y = 0;
    Fixed vy = 0;
    Buttons held;
    bool on_ground = false;
    Outcome outcome = Outcome::Playing;

    bool operator==(const State&) const = default;
  };

  Platformer(Course course, const Profile& profile);

  [[nodiscard]] const Course& course() const { return course_; }
  [[nodiscard]] const Profile& profile() const { return profile_; }
  [[nodiscard]] double run_speed() const { return profile_.to_px(rules_.run_speed); }

  [[nodiscard]] const Reach& reach() const { return reach_; }
  [[nodiscard]] Gait gait(const State& state) const;
  [[nodiscard]] State start() const;
  [[nodiscard]] Point position(const State& state) const;
  [[nodiscard]] std::vector<Fact> describe(const State& state) const;
  /// To the standing place in a goal tile, or the edge of a finish column.
  [[nodiscard]] Point offset_to_goal(Point from) const { return finish_.offset_from(from); }
  [[nodiscard]] int least_frames_to_goal(const State& state) const;

  [[nodiscard]] static bool is_jump(const State& state, Action action) {
    return action == press(Button::Jump) && state.on_ground && !state.held.has(Button::Jump);
  }

  void apply(State& state, Action action) const {
    if (is_jump(state, action)) state.vy = -rules_.jump_speed;
    if (action == release(Button::Jump) && state.vy < 0) state.vy = 0;
    state.held.set(action.button, action.is_press);
  }

  void advance(State& state) const {
    move_sideways(state);
    move_vertically(state);
    if (state.y - half_height_ > edge_of(level().height())) {
      state.outcome = Outcome::Dead;
    } else if (finish_.is_reached(state.x, state.y)) {
      state.outcome = Outcome::Goal;
    }
  }

  /// No input, and then one: right, left or jump. Never jump in the air, or a direction while the
  /// other is held.
  static void for_each_move(const State& state, auto visit) {
    visit(state.held);
    const bool is_running = state.held.has(Button::Left) || state.held.has(Button::Right);
    for (const Button button : {Button::Right, Button::Left, Button::Jump}) {
      if (state.held.has(button)) {
        visit(state.held.with(button, false));
      } else if (button == Button::Jump ? state.on_ground : !is_running) {
        visit(state.held.with(button, true));
      }
    }
  }
  [[nodiscard]] static int move_frames(const State& /*state*/, int frame_skip) {
    return frame_skip;
  }
  [[nodiscard]] static State key(const State& state) { return state; }

  /// Any button can change in any frame, so the states visited hold none: equal bodies then merge.
  void for_each_next_frame(const State& state, auto visit) const {
    const auto with_each_direction = [&](const State& body) {
      for (const Action steer :
           {press(Button::Right), press(Button::Left), release(Button::Left)}) {
        State next = body;
        apply(next, steer);
        advance(next);
        next.held = {};
        visit(next);
      }
    };
    State free = state;
    free.held = {};
    with_each_direction(free);
    if (free.on_ground || free.vy < 0) {
      apply(free, {.button = Button::Jump, .is_press = free.on_ground});
      with_each_direction(free);
    }
  }

 private:
  [[nodiscard]] const Level& level() const { return *course_.level; }

  // No speed reaches a tile a frame, so only the tiles at the body's leading edge can be new.

  void move_sideways(State& state) const {
    const bool rightward = state.held.has(Button::Right);
    if (rightward == state.held.has(Button::Left)) return;
    state.x += rightward ? rules_.run_speed : -rules_.run_speed;
    const int col = tile_of(rightward ? state.x + half_width_ - 1 : state.x - half_width_);
    if (level().blocks({col, tile_of(state.y - half_height_)}) ||
        level().blocks({col, tile_of(state.y + half_height_ - 1)})) {
      state.x = rightward ? edge_of(col) - half_width_ : edge_of(col + 1) + half_width_;
    }
  }

  void move_vertically(State& state) const {
    state.vy = std::min(state.vy + rules_.gravity, rules_.max_fall_speed);
    state.y += state.vy;
    const bool downward = state.vy > 0;
    const int row = tile_of(downward ? state.y + half_height_ - 1 : state.y - half_height_);
    const bool is_stopped = level().blocks({tile_of(state.x - half_width_), row}) ||
                            level().blocks({tile_of(state.x + half_width_ - 1), row});
    if (is_stopped) {
      state.y = downward ? edge_of(row) - half_height_ : edge_of(row + 1) + half_height_;
      state.vy = 0;
    }
    state.on_ground = is_stopped && downward;
  }

  Course course_;
  Profile profile_;
  ReferenceRules rules_;
  Fixed half_width_;
  Fixed half_height_;
  Finish finish_;
  Reach reach_;
};

static_assert(Game<Platformer>);

}  // namespace leeway
