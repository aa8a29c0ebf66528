#pragma once

#include "labs/imitation/senses.hpp"

namespace leeway {

/// An agent that holds buttons by what it senses, one tick at a time.
class Controller {
 public:
  Controller() = default;
  Controller(const Controller&) = delete;
  Controller& operator=(const Controller&) = delete;
  virtual ~Controller() = default;

  virtual Buttons act(const Senses& senses) = 0;

  /// Called whenever it is put somewhere else.
  virtual void interrupt() {}
};

/// The paper's baseline: it runs right, and jumps whenever it can.
class ForwardJumper : public Controller {
 public:
  Buttons act(const Senses& senses) override {
    const bool jumps = senses[sense::can_jump] > 0 || senses[sense::on_ground] == 0;
    return Buttons{Button::Right, Button::Run}.with(Button::Jump, jumps);
  }
};

/// Lets a controller play from a state until the game ends, or `on_frame` returns false.
void let_play(const AnyGame& game, AnyState state, Controller& controller, auto on_frame) {
  const int tick = tick_frames(game.profile());
  bool faces_right = true;
  controller.interrupt();
  for (int frame = 0; state.outcome == Outcome::Playing; ++frame) {
    if (frame % tick == 0) {
      faces_right = faces_right_after(state.held, faces_right);
      const Buttons wanted = controller.act(senses_of(game, state, faces_right));
      hold(game, state, Buttons::from_bits(wanted.bits() & game.profile().buttons.bits()));
    }
    game.advance(state);
    if (!on_frame(state)) return;
  }
}

}  // namespace leeway
