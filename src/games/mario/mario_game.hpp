#pragma once

#include "games/finish.hpp"
#include "games/mario/arcs.hpp"
#include "games/mario/world.hpp"

namespace leeway::mario {

/// What a user may set.
struct Options {
  Mode mode = Mode::Small;
  /// 0 for no limit.
  int timer_seconds = 0;
};

/// The game of the Mario AI Framework, exact to the bit. Its opening frame belongs to the start.
class MarioGame : public GameBase {
 public:
  using State = mario::State;

  /// What coarse searches tell apart. Whole sets of spent blocks would be far too many.
  struct Situation {
    std::int16_t is_large = 0;
    /// The bricks broken and hidden blocks revealed near the player.
    std::int16_t changes = 0;

    bool operator==(const Situation&) const = default;
  };

  static std::vector<Profile> profiles();

  /// Throws InputError if there are too many enemies.
  MarioGame(const Course& course, const Profile& profile, Options options);

  [[nodiscard]] const Reach& reach() const { return reach_; }
  [[nodiscard]] static double run_speed() { return top_speed_px; }

  [[nodiscard]] State start() const;
  static void apply(State& state, Action action) { state.held.set(action.button, action.is_press); }
  void advance(State& state) const { advance_by(state, 1); }
  int advance_by(State& state, int frames) const;
  [[nodiscard]] static bool is_jump(const State& state, Action action) {
    return action == press(Button::Jump) && !state.held.has(Button::Jump) &&
           state.player.is_on_ground && state.player.may_jump;
  }

  static void limit_to(Sight sight, State& state);
  void wind_clocks(State& state, int frames) const {
    if (world_.layout().has_cannons() || profile().facts.has_timer) state.tick += frames;
  }

  [[nodiscard]] static Point position(const State& state) {
    return {.x = state.player.x, .y = state.player.y + 1.0 - state.player.height / 2.0};
  }
  [[nodiscard]] static Fixed body_height(const State& state) {
    return fixed_of(state.player.height);
  }
  [[nodiscard]] Point offset_to_goal(Point from) const { return finish_.offset_from(from); }
  [[nodiscard]] int least_frames_to_goal(const State& state) const {
    return finish_.frames_across(fixed_of(state.player.x), fixed_of(top_speed_px) + 1);
  }
  [[nodiscard]] Gait gait(const State& state) const;
  [[nodiscard]] static Posture posture(const State& state);
  [[nodiscard]] static bool has_stomped(const State& before, const State& after) {
    return after.player.jump == bounce_frames && before.player.pause == 0;
  }

  [[nodiscard]] Situation world(const State& state) const;
  [[nodiscard]] std::uint32_t surroundings(const State& state) const;

  [[nodiscard]] Gains gains(const State& before, const State& after) const;
  [[nodiscard]] std::optional<Readout> readout(const State& state) const;
  [[nodiscard]] std::vector<Fact> describe(const State& state) const;
  [[nodiscard]] std::vector<Actor> actors(const State& state, Sleepers sleepers) const;
  [[nodiscard]] std::vector<TileChange> changed_tiles(const State& state) const;

  /// No input, and then one: any release, or a press that could do something.
  void for_each_move(const State& state, auto visit) const {
    visit(state.held);
    for (const Button button :
         {Button::Right, Button::Left, Button::Jump, Button::Run, Button::Down}) {
      const bool is_held = state.held.has(button);
      if (is_held || is_worth_pressing(state, button)) visit(state.held.with(button, !is_held));
    }
  }

 private:
  [[nodiscard]] bool is_worth_pressing(const State& state, Button button) const;
  [[nodiscard]] bool is_in_goal_tile(const State& state) const;

  mutable World world_;
  Mode first_mode_;
  Reach reach_;
  Finish finish_;
};

static_assert(ItemGame<MarioGame> && ChangingGame<MarioGame>);

}  // namespace leeway::mario
