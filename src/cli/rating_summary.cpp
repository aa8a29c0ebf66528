#include "cli/rating_summary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "cli/summaries.hpp"

namespace leeway {
namespace {

/// Never rounds to "0%" or "100%".
std::string percent(const Json& share) {
  const double value = 100 * share.get<double>();
  if (value > 0 && value < 1) return fmt::format("{:.2g}%", value);
  if (value > 99 && value < 100) return fmt::format("{:.1f}%", std::min(value, 99.9));
  return fmt::format("{:.0f}%", value);
}

std::string deaths_text(const Json& deaths) {
  const double total = deaths.at("total");
  if (total == 0) return "no deaths";
  std::string causes;
  for (const auto& part : deaths.items()) {
    const double share = part.value().get<double>() / total;
    if (part.key() == "total" || share < 0.005) continue;
    causes += fmt::format("{}{} {:.0f}%", causes.empty() ? "" : ", ", part.key(), 100 * share);
  }
  const std::string count =
      total < 1e6 ? fmt::format("{:.{}f}", total, total < 10 ? 2 : 0) : "over a million";
  return fmt::format("{} deaths before a clear ({})", count, causes);
}

std::string skill_line(std::string_view name, const Json& rating) {
  const std::string label =
      fmt::format("{}, {:g} ms", name, rating.at("timing_error").get<double>());
  if (rating.at("clear_probability").is_null()) {
    return fmt::format("\n  {:20}not rated within the budget", label);
  }
  const Json& interval = rating.at("interval");
  return fmt::format("\n  {:20}{} ({} to {}); {}", label, percent(rating.at("clear_probability")),
                     percent(interval.at("low")), percent(interval.at("high")),
                     deaths_text(rating.at("expected_deaths")));
}

/// A row of bars, each as high as the risk in its part of the level.
std::string strip_line(const Json& strip) {
  constexpr std::size_t most_bars = 64;
  constexpr std::array bars{"·", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
  constexpr std::array risk_steps{0.005, 0.02, 0.04, 0.07, 0.1, 0.15, 0.25, 0.4};
  const std::vector<double> risks = strip.at("risks");
  const std::size_t per_bar = (risks.size() + most_bars - 1) / most_bars;
  std::string line;
  for (std::size_t first = 0; first < risks.size(); first += per_bar) {
    double risk = 0;
    for (std::size_t index = first; index < std::min(first + per_bar, risks.size()); ++index) {
      risk += risks[index];
    }
    line += bars.at(std::ranges::upper_bound(risk_steps, risk) - risk_steps.begin());
  }
  const std::string label =
      fmt::format("Risk, by {} {}", per_bar * strip.at("tiles").get<std::size_t>(),
                  strip.at("along") == "rows" ? "rows" : "cols");
  return fmt::format("\n  {:20}{}", label, line);
}

}  // namespace

std::string rating_summary(const Json& row) {
  if (row.at("status") != "solved") return verdict_summary(row);
  std::string text = fmt::format("simulated players clear it in {} of lives under {}",
                                 percent(row.at("clear_probability")), text_field(row, "physics"));
  bool is_listed = false;
  for (const auto& skill : field(row, "skills").items()) {
    text += skill_line(skill.key(), skill.value());
    is_listed = is_listed || skill.value().at("timing_error") == row.at("timing_error");
  }
  if (!is_listed) text += skill_line("as asked", row);
  text += strip_line(row.at("strip"));
  std::string_view label = "Hardest spots";
  for (const Json& spot : row.at("hardest_spots")) {
    text += fmt::format("\n  {:20}{} {} at {},{}, {}", std::exchange(label, ""),
                        percent(spot.at("risk")), spot.at("cause") == "stuck" ? "get stuck" : "die",
                        integer_field(spot, "col"), integer_field(spot, "row"),
                        text_field(spot, "reason"));
  }
  if (const Json& window = field(row, "tightest_window"); !window.is_null()) {
    text += fmt::format("\n  {:20}{:.0f} ms at {},{}, to {}", "Tightest window",
                        window.at("ms").get<double>(), integer_field(window, "col"),
                        integer_field(window, "row"), text_field(window, "deed"));
  }
  for (const Json& miss : list_field(row, "missed")) {
    text += fmt::format("\n  {:20}{}", "MISSED", miss.get<std::string>());
  }
  return text;
}

}  // namespace leeway
