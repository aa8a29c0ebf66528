#include "labs/imitation/dynamic_scripting.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>

#include "labs/imitation/roulette.hpp"

namespace leeway {
namespace {

// The paper's.
constexpr std::size_t script_size = 10;
constexpr double greatest_weight = 2000;
constexpr double break_even = 0.3;
constexpr double greatest_reward = 700;
constexpr double greatest_penalty = 250;

constexpr double first_weight = 500;
/// The paper's is 0, which would lose a rule for good.
constexpr double least_weight = 50;

}  // namespace

double weight_change(double fitness) {
  if (fitness < break_even)
    return -std::floor(greatest_penalty * (break_even - fitness) / break_even);
  return std::floor(greatest_reward * (fitness - break_even) / (1 - break_even));
}

DynamicScripting::DynamicScripting(std::span<const Demonstration> plays, Random random)
    : plays_(plays), random_(random), weights_(rules_.size(), first_weight) {}

std::vector<std::size_t> DynamicScripting::draw_script() {
  std::vector<double> left = weights_;
  std::vector<std::size_t> drawn;
  while (drawn.size() < script_size) {
    drawn.push_back(spin(left, random_));
    left[drawn.back()] = 0;
  }
  std::ranges::stable_sort(drawn, std::greater{}, [&](std::size_t rule) {
    return std::popcount(rules_[rule].conditions);
  });
  return drawn;
}

/// The other rules make up the difference, so that the weights keep about the same sum.
void DynamicScripting::reward(std::span<const std::size_t> fired, double change) {
  const double others = -change * static_cast<double>(fired.size()) /
                        static_cast<double>(rules_.size() - fired.size());
  for (std::size_t rule = 0; rule < rules_.size(); ++rule) {
    const double step = std::ranges::contains(fired, rule) ? change : others;
    weights_[rule] = std::clamp(weights_[rule] + step, least_weight, greatest_weight);
  }
}

void DynamicScripting::step() {
  const std::vector<std::size_t> drawn = draw_script();
  Script script;
  for (const std::size_t rule : drawn) script.push_back(rules_[rule]);
  ScriptController controller(script);
  const double fitness = similarity(plays_, controller);

  std::vector<std::size_t> fired;
  for (std::size_t place = 0; place < drawn.size(); ++place) {
    if (controller.has_fired(place)) fired.push_back(drawn[place]);
  }
  if (fitness > highest_) {
    highest_ = fitness;
    best_.clear();
    for (const std::size_t rule : fired) best_.push_back(rules_[rule]);
  }
  lowest_ = std::min(lowest_, fitness);
  // Players differ in how well any script can match them, so fitness counts within the range seen.
  if (highest_ > lowest_) reward(fired, weight_change((fitness - lowest_) / (highest_ - lowest_)));
  end_round(highest_);
}

}  // namespace leeway
