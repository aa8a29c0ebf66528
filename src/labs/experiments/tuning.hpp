#pragma once

// Finds the modifiers that suit some levels best. It is a series of rounds, each an experiment that
// the front end runs as it likes: one picks the pairs to tune on, one tries each generation of
// candidates, and the last tests the winner on other pairs.

#include <optional>

#include "labs/experiments/evolution.hpp"
#include "labs/experiments/experiment.hpp"
#include "labs/experiments/statistics.hpp"
#include "labs/experiments/summary.hpp"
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

/// All that a tuning remembers between two rounds.
struct TuningState {
  Setting<generations_parameter, int> generations;
  Setting<tuning_pairs_parameter, int> iterations;
  /// The iterations tuned on, and where the pair of each lies.
  std::vector<int> picked;
  std::vector<std::string> places;
  /// Of each generation's candidates.
  std::vector<std::vector<double>> losses;
};

enum class TuningStage : std::uint8_t { Picking, Evolving, Testing, Finished };

struct TuningProgress {
  TuningStage stage = TuningStage::Picking;
  int generation = 0;
  int generations = 0;
  /// On the pairs tuned on.
  Figure gain;
};

struct Gain {
  /// How many pairs it was measured on.
  std::int64_t pairs = 0;
  /// The share by which the routes ask less of a player than COMB2's.
  double gain = 0;
};

struct TestedGain {
  /// How many pairs it was measured on.
  std::int64_t pairs = 0;
  /// The share by which the routes ask less of a player than COMB2's.
  double gain = 0;
  /// The gain's 95% bootstrap interval.
  ConfidenceInterval interval;
  /// The thesis's five measures and `frames`, over COMB2's.
  Figures relative;
  /// The share of COMB2's pairs on which it finds no route.
  double unsolved_share = 0;
};

struct TuningResult {
  /// The tuned search, as its file has it.
  SearchFile search;
  /// How many sets of candidates were tried.
  int generations = 0;
  /// The gain on the pairs that it was tuned on.
  Gain tuned_on;
  /// The gain on other pairs.
  TestedGain held_out;
};

class Tuning {
 public:
  /// `base` gives the levels, the physics, the pairs' distance, the budget and the seed.
  Tuning(Experiment base, TuningState state);

  /// Empty once it is finished.
  [[nodiscard]] std::optional<Round> round() const;
  /// Takes the round's trials, in order. Throws InputError if too few pairs can be used.
  void take(std::vector<Trial> trials);

  [[nodiscard]] const TuningState& state() const { return state_; }
  [[nodiscard]] TuningProgress progress() const;

  /// Empty until it is finished.
  [[nodiscard]] const std::optional<TuningResult>& result() const { return result_; }

 private:
  [[nodiscard]] TuningStage stage() const;
  [[nodiscard]] int generation() const { return static_cast<int>(state_.losses.size()); }
  void pick(std::span<const Trial> trials);
  void test(std::vector<Trial> trials);

  Experiment base_;
  TuningState state_;
  std::optional<TuningResult> result_;
  /// Made afresh from the losses so far, so that the state need hold nothing else of it.
  Evolution evolution_;
};

}  // namespace leeway
