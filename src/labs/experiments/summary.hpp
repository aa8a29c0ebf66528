#pragma once

#include <array>
#include <span>
#include <string>

#include "labs/experiments/comparison.hpp"
#include "labs/experiments/experiment.hpp"

namespace leeway {

/// One of the five measures by which the thesis scores a search.
struct ScoredMeasure {
  std::string_view key;
  std::string_view label;
  std::string_view term;
  bool is_more_better = false;
};

inline constexpr std::array scored_measures{
    ScoredMeasure{"total_actions", "Inputs", "TA"},
    ScoredMeasure{"actions_per_second", "Inputs a second", "APS"},
    ScoredMeasure{"shortest_gap_frames", "Shortest gap", "TBSA", true},
    ScoredMeasure{"mean_displacement_px", "Drift after a slip", "PDD"},
    ScoredMeasure{pdf_key, "Deaths after a slip", "PDF"},
};

/// The tops of the thesis's first three bins for the shortest gap. The fourth has none.
inline constexpr std::array gap_bin_tops_ms{200, 400, 1000};

/// A draft takes fewer resamples, so that it can be redrawn as results arrive.
enum class Care : std::uint8_t { Draft, Final };

/// What summary.json holds, and "timing". The trials are in the order of their iterations.
Json summarise(const Experiment& experiment, std::span<const std::string> level_names,
               std::span<const Trial> trials, Care care);

/// The text of summary.json, which leaves out the clock readings.
std::string summary_text(Json summary);

}  // namespace leeway
