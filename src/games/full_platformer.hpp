#pragma once

// A platformer with momentum, enemies, movers and every kind of tile, as a profile file describes
// it. Copies share the enemies' tracks, so a game and its copies belong to one thread.

#include <memory>
#include <vector>

#include "games/enemies.hpp"
#include "games/finish.hpp"
#include "games/game.hpp"
#include "games/motion.hpp"
#include "games/reach.hpp"

namespace leeway {

class FullPlatformer {
 public:
  struct State : Body {
    /// The movers' clock.
    int clock = 0;
    AwakeEnemies enemies;

    bool operator==(const State&) const = default;
  };

  /// Throws InputError if the body does not fit at the start, or there are too many enemies.
  FullPlatformer(Course course, Profile profile);

  [[nodiscard]] const Course& course() const { return course_; }
  [[nodiscard]] const Profile& profile() const { return profile_; }
  [[nodiscard]] const Reach& reach() const { return reach_; }
  [[nodiscard]] double run_speed() const { return reach_.top_speed * profile_.tile_px; }

  [[nodiscard]] State start() const;
  void apply(State& state, Action action) const { motion_.apply(state, action); }
  void advance(State& state) const;

  [[nodiscard]] bool is_jump(const State& state, Action action) const;
  [[nodiscard]] std::vector<Fact> describe(const State& state) const;
  [[nodiscard]] std::vector<Actor> actors(const State& state) const;
  [[nodiscard]] Gait gait(const State& state) const;

  [[nodiscard]] Point position(const State& state) const {
    return {.x = profile_.to_px(state.x), .y = profile_.to_px(state.y)};
  }
  [[nodiscard]] Point offset_to_goal(Point from) const { return finish_.offset_from(from); }
  [[nodiscard]] int least_frames_to_goal(const State& state) const;

  /// No input, and then one: any release, or a press that could do something.
  void for_each_move(const State& state, auto visit) const {
    visit(state.held);
    for (const Button button : {Button::Right, Button::Left, Button::Jump, Button::Run, Button::Up,
                                Button::Down, Button::Dash}) {
      const bool is_held = state.held.has(button);
      if (is_held || is_worth_pressing(state, button)) visit(state.held.with(button, !is_held));
    }
  }

  [[nodiscard]] static int move_frames(const State& /*state*/, int frame_skip) {
    return frame_skip;
  }
  [[nodiscard]] static State key(const State& state) { return state; }

 private:
  [[nodiscard]] bool is_worth_pressing(const State& state, Button button) const;

  Course course_;
  Profile profile_;
  Motion motion_;
  std::shared_ptr<const Enemies> enemies_;
  Reach reach_;
  Finish finish_;
  /// Nothing carries the body sideways faster.
  Fixed speed_limit_;
};

static_assert(Game<FullPlatformer>);

}  // namespace leeway
