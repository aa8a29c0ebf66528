#include "labs/imitation/network.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "labs/imitation/backpropagation.hpp"
#include "support/checks.hpp"

namespace leeway::test {

TEST_CASE("backpropagation's gradients match the error's slopes, taken numerically") {
  constexpr double nudge = 1e-5;
  for (std::uint64_t seed = 0; seed < 5; ++seed) {
    Random random(seed, 0);
    Weights weights{};
    for (double& weight : weights) weight = random.normal() / 2;
    Example example{.held = Buttons::from_bits(static_cast<unsigned>(random.below(64)))};
    for (double& value : example.senses) value = random.below(4) / 3.0;

    Weights stepped = weights;
    descend(stepped, example, 1);
    double steepest = 0;
    double worst_miss = 0;
    for (std::size_t index = 0; index < weights.size(); ++index) {
      const auto error_at = [&](double offset) {
        Weights moved = weights;
        moved.at(index) += offset;
        return error_of(moved, example);
      };
      const double slope = (error_at(nudge) - error_at(-nudge)) / (2 * nudge);
      steepest = std::max(steepest, std::abs(slope));
      worst_miss = std::max(worst_miss, std::abs(weights.at(index) - stepped.at(index) - slope));
    }
    CHECK(steepest > 0.01);
    CHECK(worst_miss < 1e-6);
  }
}

namespace {

/// One in ten is at a gap, where the player jumps.
std::vector<Example> jumps_at_gaps() {
  std::vector<Example> examples(200, {.held = {Button::Right}});
  for (std::size_t index = 0; index < examples.size(); index += 10) {
    examples[index].senses[sense::gap] = 1;
    examples[index].held.set(Button::Jump, true);
  }
  return examples;
}

}  // namespace

TEST_CASE("balancing makes each set of keys as common as the commonest, but not a fumble") {
  std::vector<Example> examples = jumps_at_gaps();
  examples[1].held = {Button::Left};
  std::vector<std::size_t> all(examples.size());
  std::ranges::iota(all, 0);
  const std::vector<std::size_t> indexes = balanced(examples, all);
  const auto count = [&](Buttons held) {
    return std::ranges::count_if(indexes,
                                 [&](std::size_t index) { return examples[index].held == held; });
  };
  CHECK(count({Button::Right}) == 179);
  CHECK(count({Button::Right, Button::Jump}) == 179);
  CHECK(count({Button::Left}) == 1);
}

TEST_CASE("backpropagation learns a rare habit, and its validation error falls") {
  const std::vector<Example> examples = jumps_at_gaps();
  Backpropagation learner(examples, Random(0, 0));
  while (learner.curve().size() < 2) learner.step();
  CHECK(learner.curve().back() < 0.01);
  Model model;
  learner.write_into(model);
  NetworkController controller(model.supervised);
  CHECK(controller.act(examples[0].senses) == examples[0].held);
  CHECK(controller.act(examples[1].senses) == examples[1].held);
}

}  // namespace leeway::test
