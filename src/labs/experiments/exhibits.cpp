#include "labs/experiments/exhibits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/base/text.hpp"
#include "labs/experiments/charts.hpp"
#include "labs/experiments/summary.hpp"
#include "labs/experiments/wording.hpp"

namespace leeway {
namespace {

using Rows = std::vector<ChartRow>;

/// The others are only in the summary.
constexpr std::size_t most_level_tables = 12;

struct BarExhibit {
  std::string_view name;
  std::string_view title;
  std::string_view note;
  const char* pointer = nullptr;
  double scale = 1;
  std::string_view unit;
};

constexpr std::array bar_exhibits{
    BarExhibit{"finish-rate", "Finish rate", "The share of noisy replays that reach the goal.",
               "/mean/finish_rate", 100, "%"},
    BarExhibit{"path-time", "Path time", "The mean length of a route.", "/mean/seconds", 1, " s"},
    BarExhibit{"jumps", "Jumps", "The mean in a route.", "/mean/jumps"},
    BarExhibit{"completion", "Completion rate",
               "The share of all pairs drawn that a search solved, impossible ones included.",
               "/completion_rate", 100, "%"},
    BarExhibit{"nodes", "Nodes expanded", "The mean for a route.", "/mean/expanded"},
    BarExhibit{"work", "Frames simulated",
               "The mean for a route. It measures calculation, and is the same on every machine.",
               "/mean/simulated_frames"},
    BarExhibit{"calculation-time", "Calculation time", "The mean for a route, on this machine.",
               "/timing/solved_ms/mean", 1, " ms"},
};

std::vector<std::string> two_decimals(const std::vector<double>& values) {
  std::vector<std::string> texts;
  texts.reserve(values.size());
  for (const double value : values) texts.push_back(figure_text(value, 2));
  return texts;
}

class Gallery {
 public:
  explicit Gallery(const Json& summary) : summary_(&summary) {}

  [[nodiscard]] const Json& exhibits() const { return exhibits_; }

  void add_level_tables() {
    const Json& levels = summary_->at("by_level");
    for (std::size_t level = 0; level < std::min(levels.size(), most_level_tables); ++level) {
      add_table(
          fmt::format("level-{}", level), shortened(text_field(levels[level], "level")),
          fmt::format("Means and standard deviations over {}. Frames, inputs and nodes are of "
                      "the runs that found a route.",
                      counted(levels[level].at("iterations"), "run")),
          level_table(*summary_, level));
    }
  }

  void add_ratio_table() {
    add_table("ratios", "Relative to " + printable(text_field(*summary_, "baseline")),
              "From the worst score to the best, which is nearest 0. The five measures and the "
              "route time are each a mean over the baseline's, with its 95% bootstrap interval; "
              "lower is better, except for the shortest gap.",
              ratio_table(*summary_, true));
  }

  void add_ratio_chart(const ScoredMeasure& measure) {
    const Rows rows = search_rows([&](const Json& search, ChartRow& row) {
      row.values = {number_at(search, fmt::format("/relative/{}", measure.key)),
                    number_at(search, fmt::format("/interval/{}/low", measure.key)),
                    number_at(search, fmt::format("/interval/{}/high", measure.key))};
      row.texts = two_decimals(row.values);
    });
    if (is_empty(rows)) return;
    add_chart(to_lower(measure.term),
              fmt::format("Relative to the baseline, with the 95% interval. {} is better.",
                          measure.is_more_better ? "Higher" : "Lower"),
              ratio_chart(fmt::format("{} ({})", measure.label, measure.term), rows));
  }

  void add_scores() {
    const Rows rows = search_rows([](const Json& search, ChartRow& row) {
      for (const ScoredMeasure& measure : scored_measures) {
        row.values.push_back(number_at(search, fmt::format("/normalised/{}", measure.key)));
      }
      row.values.push_back(number_at(search, "/score"));
      row.texts = two_decimals(row.values);
    });
    add_chart(
        "score",
        "Each measure runs from 0 for the best search to 1 for the worst. The score is their mean.",
        matrix_chart("Normalised score", score_terms(), rows));
  }

  void add_gap_bins() {
    const Rows rows = search_rows([](const Json& search, ChartRow& row) {
      for (const Json& count : search.at("shortest_gap_bins")) {
        row.values.push_back(count);
        row.texts.push_back(with_commas(count));
      }
    });
    const std::array<std::string, 4> bins{"to 200 ms", "to 400 ms", "to 1 s", "over 1 s"};
    add_chart("gap-bins",
              "The thesis calls these very difficult, difficult, not difficult and trivial.",
              stacked_chart("Routes by their shortest gap", bins, rows));
  }

  void add_bars(const BarExhibit& bars) {
    const Rows rows = search_rows([&](const Json& search, ChartRow& row) {
      const double value = bars.scale * number_at(search, bars.pointer);
      row.values = {value};
      row.texts = {rounded_text(value) + std::string(std::isnan(value) ? "" : bars.unit)};
    });
    if (!is_empty(rows)) add_chart(bars.name, bars.note, bar_chart(bars.title, rows));
  }

  void add_correlations(const std::string& name, std::string_view title, std::string_view note,
                        const std::vector<std::string>& labels) {
    Rows rows;
    for (const Json& values : summary_->at("correlations").at(name).at("matrix")) {
      ChartRow row{.label = labels.at(rows.size())};
      for (const Json& value : values) row.values.push_back(number_at(value, ""));
      row.texts = two_decimals(row.values);
      rows.push_back(std::move(row));
    }
    if (!is_empty(rows)) add_chart("correlations-" + name, note, matrix_chart(title, labels, rows));
  }

  static std::vector<std::string> score_terms() {
    std::vector<std::string> terms;
    terms.reserve(scored_measures.size() + 1);
    for (const ScoredMeasure& measure : scored_measures) terms.emplace_back(measure.term);
    terms.emplace_back("Score");
    return terms;
  }

 private:
  static bool is_empty(const Rows& rows) {
    return std::ranges::all_of(rows, [](const ChartRow& row) {
      return std::ranges::all_of(row.values, [](double value) { return std::isnan(value); });
    });
  }

  /// `fill` sees a search of the summary, with its "timing" if there is any.
  [[nodiscard]] Rows search_rows(auto fill) const {
    Rows rows;
    for (const std::size_t index : ranking_of(*summary_)) {
      Json search = summary_->at("searches").at(index);
      if (summary_->contains("timing"))
        search["timing"] = summary_->at("timing").at("searches").at(index);
      ChartRow row{text_field(search, "name"), search.at("name") == summary_->at("baseline")};
      fill(search, row);
      rows.push_back(std::move(row));
    }
    return rows;
  }

  void add_chart(std::string_view name, std::string_view note, const std::string& svg) {
    exhibits_.push_back({{"name", name}, {"note", note}, {"svg", svg}});
  }

  void add_table(std::string_view name, std::string_view title, std::string_view note,
                 const TextTable& table) {
    exhibits_.push_back({{"name", name}, {"note", note}, {"title", title}, {"table", table}});
  }

  const Json* summary_;
  Json exhibits_ = Json::array();
};

}  // namespace

Json exhibits_of(const Json& summary) {
  Gallery gallery(summary);
  gallery.add_level_tables();
  if (summary.at("compared") > 0) {
    if (summary.at("by_level").empty()) gallery.add_ratio_table();
    for (const ScoredMeasure& measure : scored_measures) gallery.add_ratio_chart(measure);
    gallery.add_scores();
    gallery.add_gap_bins();
  }
  for (const BarExhibit& bars : bar_exhibits) gallery.add_bars(bars);
  gallery.add_correlations("measures", "How the measures correlate",
                           "Pearson's r between the searches' normalised means.",
                           Gallery::score_terms());
  gallery.add_correlations(
      "effort", "How completion and effort correlate",
      "Pearson's r between the searches' completion rates, nodes expanded and frames simulated.",
      {"Completion", "Nodes", "Frames"});
  return gallery.exhibits();
}

}  // namespace leeway
