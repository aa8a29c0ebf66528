#include "labs/experiments/tuning.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <ranges>

#include "core/base/error.hpp"
#include "labs/experiments/burden.hpp"
#include "labs/experiments/statistics.hpp"

namespace leeway {
namespace {

constexpr int population = 12;
constexpr int least_pairs = 10;
constexpr std::uint64_t tuning_stream = std::uint64_t{1} << 46U;

/// A gene runs from `least` to `most` on a logarithmic scale, in steps of 1 / `fineness`.
struct Dial {
  std::string_view key;
  double least = 0;
  double most = 0;
  double fineness = 1;
};

constexpr std::array dials{
    Dial{"nom", 0.05, 1, 100}, Dial{"acm", 1, 32, 10},  Dial{"cam", 1, 32, 10},
    Dial{"cam_window", 6, 96}, Dial{"pcam", 1, 32, 10}, Dial{"pcam_window", 6, 96},
};

SearchChoice choice_of(const Evolution::Genes& genes) {
  SearchChoice choice{.preset = "plain"};
  for (std::size_t index = 0; index < dials.size(); ++index) {
    const auto& [key, least, most, fineness] = dials.at(index);
    const double value = least * portable_exp(genes[index] * portable_log(most / least));
    choice.changes.emplace(key, std::round(value * fineness) / fineness);
  }
  return choice;
}

Evolution::Genes genes_of(const std::string& preset) {
  const ParameterValues values = resolve({.preset = preset}, all_profiles().front());
  Evolution::Genes genes;
  for (const auto& [key, least, most, fineness] : dials) {
    genes.push_back(portable_log(values.at(std::string(key)) / least) / portable_log(most / least));
  }
  return genes;
}

std::vector<int> count_from(int first, int count) {
  return std::views::iota(first, first + count) | std::ranges::to<std::vector>();
}

std::string place_of(const Trial& trial) {
  return fmt::format("{} {},{} {},{}", trial.level, trial.start.col, trial.start.row,
                     trial.goal.col, trial.goal.row.value_or(-1));
}

void require_enough(std::size_t pairs, std::string_view purpose) {
  if (pairs >= least_pairs) return;
  throw InputError(fmt::format(
      "only {} of the pairs drawn can be used {}, and at least {} are needed; give more levels, "
      "more iterations or a larger budget",
      pairs, purpose, least_pairs));
}

TestedGain tested_gain(std::span<const Trial> trials, Random random) {
  const Burden burden =
      burden_of(trials, std::vector<double>(trials.size(), 1), first_candidate_place);
  std::vector<double> gains(1000);
  for (double& gain : gains) {
    const std::vector<double> weights = resample(static_cast<int>(trials.size()), random);
    gain = 1 - burden_of(trials, weights, first_candidate_place).loss();
  }
  TestedGain tested{.pairs = std::ssize(trials),
                    .gain = 1 - burden.loss(),
                    .interval = confidence_interval_of(gains),
                    .unsolved_share = burden.unsolved_share};
  for (std::size_t key = 0; key < burden_keys.size(); ++key) {
    tested.relative.emplace_back(burden_keys.at(key), burden.ratios.at(key));
  }
  return tested;
}

}  // namespace

Tuning::Tuning(Experiment base, TuningState state)
    : base_(std::move(base)),
      state_(std::move(state)),
      evolution_({genes_of("comb2"), genes_of("comb1")}, population,
                 Random(base_.noise.seed, tuning_stream)) {
  for (const std::vector<double>& losses : state_.losses) evolution_.tell(losses);
  base_.searches = {{"plain", {"plain"}}, {"comb2", {"comb2"}}};
  base_.baseline = comb2_place;
  base_.pairs.draw = Draw::Random;
  base_.pairs.discards = false;
  base_.depth = Depth::Shifted;
  base_.iterations = state_.iterations;
  // The references must be the thesis's own.
  for (const Dial& dial : dials) base_.common.erase(std::string(dial.key));
}

TuningStage Tuning::stage() const {
  if (state_.picked.empty()) return TuningStage::Picking;
  if (generation() < state_.generations) return TuningStage::Evolving;
  return result_ ? TuningStage::Finished : TuningStage::Testing;
}

std::optional<Round> Tuning::round() const {
  Round round{base_};
  std::vector<NamedSearch>& searches = round.experiment.searches;
  switch (stage()) {
    case TuningStage::Picking:
      round.iterations = count_from(0, state_.iterations);
      break;
    case TuningStage::Evolving:
      round.iterations = state_.picked;
      for (const Evolution::Genes& genes : evolution_.candidates()) {
        searches.push_back({std::to_string(searches.size()), choice_of(genes)});
      }
      break;
    case TuningStage::Testing:
      round.iterations = count_from(state_.iterations, 2 * state_.iterations);
      searches.push_back({"tuned", choice_of(evolution_.best())});
      break;
    case TuningStage::Finished:
      return std::nullopt;
  }
  return round;
}

void Tuning::take(std::vector<Trial> trials) {
  std::erase_if(trials, [](const Trial& trial) { return !is_worth_tuning_on(trial); });
  if (stage() == TuningStage::Picking) {
    pick(trials);
  } else if (stage() == TuningStage::Evolving) {
    const std::vector<double> weights(trials.size(), 1);
    std::vector<double> losses(population);
    for (std::size_t index = 0; index < losses.size(); ++index) {
      losses[index] = burden_of(trials, weights, first_candidate_place + index).loss();
    }
    evolution_.tell(losses);
    state_.losses.push_back(losses);
  } else {
    test(std::move(trials));
  }
}

void Tuning::pick(std::span<const Trial> trials) {
  require_enough(trials.size(), "for tuning");
  for (const Trial& trial : trials) {
    state_.picked.push_back(trial.iteration);
    state_.places.push_back(place_of(trial));
  }
}

void Tuning::test(std::vector<Trial> trials) {
  // On small levels the same pair comes up again by chance.
  std::vector<std::string> places = state_.places;
  std::ranges::sort(places);
  std::erase_if(trials, [&](const Trial& trial) {
    return std::ranges::binary_search(places, place_of(trial));
  });
  require_enough(trials.size(), "to test the result without having been tuned on");
  const SearchChoice best = base_.choice_of({.choice = choice_of(evolution_.best())});
  result_ = {.search = {.name = best.preset, .parameters = scalars_of(best.changes)},
             .generations = state_.generations,
             .tuned_on = {std::ssize(places), 1 - evolution_.best_loss()},
             .held_out = tested_gain(trials, Random(base_.noise.seed, tuning_stream + 1))};
}

TuningProgress Tuning::progress() const {
  return {stage(), generation(), state_.generations, 1 - evolution_.best_loss()};
}

}  // namespace leeway
