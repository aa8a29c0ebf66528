#pragma once

// Finds the modifiers that suit some levels best. It is a series of rounds, each an experiment that
// the front end runs as it likes: one picks the pairs to tune on, one tries each generation of
// candidates, and the last tests the winner on other pairs.

#include <optional>

#include "labs/experiments/evolution.hpp"
#include "labs/experiments/experiment.hpp"
#include "labs/experiments/trial.hpp"

namespace leeway {

inline constexpr Parameter generations_parameter{
    .key = "generations",
    .label = "Generations",
    .kind = Parameter::Kind::Integer,
    .min = 1,
    .max = 200,
    .default_value = 10,
    .help = "How many sets of 12 candidates tuning tries.",
};

inline constexpr Parameter tuning_pairs_parameter{
    .key = "iterations",
    .label = "Pairs",
    .kind = Parameter::Kind::Integer,
    .min = 20,
    .max = 10'000,
    .default_value = 400,
    .help = "How many pairs to draw for tuning on. Twice as many others test the result.",
};

struct Round {
  Experiment experiment;
  std::vector<int> iterations;
};

class Tuning {
 public:
  /// `base` gives the levels, the physics, the pairs' distance, the budget and the seed. `state`
  /// has the two parameters above, and is otherwise empty or what `state()` last returned.
  Tuning(Experiment base, const Json& state);

  /// Empty once it is finished.
  [[nodiscard]] std::optional<Round> round() const;
  /// Takes the round's trials, in order. Throws InputError if too few pairs can be used.
  void take(std::vector<Trial> trials);

  [[nodiscard]] const Json& state() const { return state_; }
  /// {"stage", "generation", "generations", "gain"}, where the gain is on the pairs tuned on.
  [[nodiscard]] Json progress() const;
  /// Null until it is finished.
  [[nodiscard]] const Json& result() const { return field(state_, "result"); }

 private:
  enum class Stage : std::uint8_t { Picking, Evolving, Testing, Finished };

  [[nodiscard]] Stage stage() const;
  [[nodiscard]] int generation() const { return static_cast<int>(state_.at("losses").size()); }
  void pick(std::span<const Trial> trials);
  void test(std::vector<Trial> trials);

  Experiment base_;
  Json state_;
  int generations_;
  int draws_;
  /// Made afresh from the losses so far, so that the state need hold nothing else of it.
  Evolution evolution_;
};

}  // namespace leeway
