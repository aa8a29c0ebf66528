#include "labs/imitation/model.hpp"

#include <memory>

#include "analysis/player/simulated_plays.hpp"
#include "labs/imitation/performance.hpp"
#include "labs/imitation/sighted_retracing.hpp"

namespace leeway {
namespace {

std::unique_ptr<Controller> controller_of(const Model& model, Method method) {
  if (method == Method::Baseline) return std::make_unique<ForwardJumper>();
  if (method == Method::Scripting) return std::make_unique<ScriptController>(model.script);
  return std::make_unique<NetworkController>(method == Method::Neuroevolution ? model.evolved
                                                                              : model.supervised);
}

}  // namespace

double similarity(const Demonstration& play, const Model& model, Method method,
                  std::uint64_t seed) {
  if (method == Method::Fitted) return likeness(play, model.style, seed).similarity;
  return similarity(std::span(&play, 1), *controller_of(model, method));
}

Route play_as(const AnyGame& game, const Model& model, Method method, std::uint64_t seed) {
  if (method == Method::Fitted) return simulate_plays(game, model.style, seed)->play_once();
  return play_alone(game, *controller_of(model, method));
}

}  // namespace leeway
