#pragma once

#include "engine/imitation/train.hpp"
#include "engine/routes/simulate.hpp"

namespace leeway {

struct ImitateRequest {
  Setup setup;
  ModelFile model;
  Setting<method_parameter, Method> method;
};

struct Imitation {
  RunEnding ending;
  PhysicsFields physics;
  /// The imitator that played.
  Method method = Method::Fitted;
  /// Whether the model learned from a simulated player.
  bool simulated = false;
  /// The fitted player errs at random, so it has up to five. Its best is given.
  int lives = 0;
  /// The paper's score.
  Number score;
  /// The play.
  Replay inputs;
  Warnings warnings;
};

JobPtr<Imitation> start_imitation(const ImitateRequest& request);

}  // namespace leeway
