#include "cli/summaries.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "analysis/playback/variation.hpp"
#include "core/base/text.hpp"

namespace leeway {
namespace {

std::string line(std::string_view label, std::string_view value) {
  return fmt::format("  {:20}{}\n", label, value);
}

std::string lines(std::string_view label, const Json& values) {
  std::string text;
  for (const Json& value : values)
    text += line(text.empty() ? label : "", value.get<std::string>());
  return text;
}

std::string place(const Json& cell) {
  const int col = cell.at("col");
  if (cell.at("row").is_null()) return fmt::format("column {}, at any height", col);
  return fmt::format("column {}, row {}", col, cell.at("row").get<int>());
}

int frame_rate(const Json& result) {
  return integer_field(result, "frames_per_second");
}

std::string run_time(const Json& result) {
  const int frames = result.at("frames");
  return fmt::format("{:.2f} s ({})", static_cast<double>(frames) / frame_rate(result),
                     counted(frames, "frame"));
}

std::string short_time(const Json& frames, const Json& result) {
  if (frames.is_null()) return "none";
  return fmt::format("{:.0f} ms", frames.get<double>() * 1000 / frame_rate(result));
}

std::string tightest_windows(const Json& result) {
  const auto length = [](const Json& window) {
    return window.at("latest").get<int>() - window.at("earliest").get<int>() + 1;
  };
  std::vector<Json> windows = result.at("windows");
  std::ranges::stable_sort(windows, {}, length);
  windows.resize(std::min<std::size_t>(windows.size(), 3));
  Json descriptions = Json::array();
  for (const Json& window : windows) {
    const std::string range =
        length(window) == 1 ? "no other works"
                            : fmt::format("frames {} to {} work", integer_field(window, "earliest"),
                                          integer_field(window, "latest"));
    descriptions.push_back(
        fmt::format("{} for {} at frame {} ({})", short_time(length(window), result),
                    text_field(window, "action"), integer_field(window, "frame"), range));
  }
  return lines("Tightest windows", descriptions);
}

std::string effort_lines(const Json& result) {
  const Json& metrics = result.at("metrics");
  std::string text = line("Inputs", fmt::format("{} ({:.2f} a second), with {}",
                                                integer_field(metrics, "total_actions"),
                                                metrics.at("actions_per_second").get<double>(),
                                                counted(metrics.at("jumps"), "jump")));
  if (!metrics.at("shortest_gap_frames").is_null()) {
    text += line("Gaps between inputs",
                 fmt::format("{} to {}", short_time(metrics.at("shortest_gap_frames"), result),
                             short_time(metrics.at("longest_gap_frames"), result)));
  }
  if (metrics.at("coins") != 0) text += line("Coins", with_commas(metrics.at("coins")));
  return text + line("Distance", fmt::format("{:.0f} px travelled, {:.0f} px in a straight line",
                                             metrics.at("distance_px").get<double>(),
                                             metrics.at("displacement_px").get<double>()));
}

std::string measure_lines(const Json& result) {
  const Json& metrics = result.at("metrics");
  return effort_lines(result) + tightest_windows(result) +
         line("Finish rate", fmt::format("{:.1f}% of {} with {} ms of timing error",
                                         100 * metrics.at("finish_rate").get<double>(),
                                         counted(noisy_run_count, "noisy run"),
                                         result.at("timing_error").get<double>())) +
         line("Median noisy run", fmt::format("gets {:.0f}% of the way",
                                              100 * metrics.at("median_progress").get<double>())) +
         line("Shifted runs", fmt::format("{} of {} die; they end {:.0f} px off on average",
                                          with_commas(metrics.at("perturbed_deaths")),
                                          with_commas(metrics.at("shifted_runs")),
                                          metrics.at("mean_displacement_px").get<double>()));
}

constexpr std::string_view blind_note =
    "These runs replay blind: they show how brittle the route is, not how often a person wins.\n";

std::string jump_text(const Json& jump) {
  const auto cell = [&](const char* end) {
    return fmt::format("{},{}", integer_field(jump.at(end), "col"),
                       integer_field(jump.at(end), "row"));
  };
  return fmt::format("from {} to {} is {}", cell("from"), cell("to"),
                     text_field(jump, "shortfall"));
}

std::string obstacle_lines(const Json& result) {
  const Json& area = result.at("reached");
  if (area.is_null()) return "";
  const auto range = [&](const char* axis) {
    return fmt::format("{} to {}", integer_field(area.at("from"), axis),
                       integer_field(area.at("to"), axis));
  };
  const Json& jump = result.at("blocking_jump");
  return line("Area reached",
              fmt::format("{}, in columns {} and rows {}", counted(area.at("tiles"), "tile"),
                          range("col"), range("row"))) +
         (jump.is_null() ? "" : line("Blocking jump", jump_text(jump)));
}

std::string search_lines(const Json& result, const Json& changes) {
  return line("Search",
              fmt::format("{}, {} expanded in {:.0f} ms", printable(text_field(result, "search")),
                          counted(result.at("expanded"), "node"),
                          result.at("timing").at("search_ms").get<double>())) +
         (changes.empty() ? "" : line("With", settings_text(changes))) +
         line("Physics", text_field(result, "physics")) + line("Start", place(result.at("start"))) +
         line("Goal", place(result.at("goal")));
}

}  // namespace

std::string inspect_summary(const Json& result) {
  const auto endpoint = [&](std::string_view label, const std::string& key) {
    return line(label,
                place(result.at(key)) + (result.at(key + "_guessed") == true ? " (a guess)" : ""));
  };
  return fmt::format("{} level, {} columns by {} rows\n",
                     printable(text_field(result, "dialect_label")),
                     with_commas(result.at("width")), with_commas(result.at("height"))) +
         line("Physics", text_field(result, "physics")) +
         line("Dialect", text_field(result, "dialect")) + endpoint("Start", "start") +
         endpoint("Goal", "goal") + lines("Not modelled", result.at("unmodelled"));
}

std::string settings_text(const Json& parameters) {
  std::string text;
  for (const auto& [key, value] : parameters.items()) {
    text += fmt::format("{}{}={}", text.empty() ? "" : " ", key,
                        value.is_string() ? value.get<std::string>() : value.dump());
  }
  return text;
}

std::string solve_summary(const Json& result, const Json& changes) {
  if (result.at("status") == "solved") {
    const bool is_optimal = result.at("optimal");
    return fmt::format("Solved in {}{}\n", run_time(result),
                       is_optimal ? ", the quickest that these steps allow" : "") +
           search_lines(result, changes) + measure_lines(result) + std::string(blind_note);
  }
  const Json& nearest = result.at("nearest");
  return fmt::format("{}: {}\n", result.at("status") == "no_path" ? "No path" : "Not found",
                     text_field(result, "reason")) +
         search_lines(result, changes) +
         (nearest.is_null() ? "" : line("Nearest point", place(nearest))) + obstacle_lines(result) +
         lines("Assumptions", result.at("assumptions"));
}

std::string simulate_summary(const Json& result) {
  std::string_view ending = "Still playing";
  if (result.at("outcome") == "goal") ending = "Reached the goal";
  if (result.at("outcome") == "dead") ending = "Died";
  return fmt::format("{} after {}, at x = {:g} px, y = {:g} px\n", ending, run_time(result),
                     result.at("x").get<double>(), result.at("y").get<double>()) +
         line("Physics", text_field(result, "physics")) +
         (result.value("coins", 0) > 0 ? line("Coins", with_commas(result.at("coins"))) : "");
}

std::string perturb_summary(const Json& result) {
  return simulate_summary(result) + measure_lines(result) + std::string(blind_note);
}

std::string verdict_summary(const Json& row) {
  const std::string physics = text_field(row, "physics");
  if (row.at("status") == "solved") return fmt::format("{} under {}", run_time(row), physics);
  const Json& jump = field(row, "blocking_jump");
  return fmt::format("under {}, {}{}", physics, text_field(row, "reason"),
                     jump.is_null() ? "" : "; the jump " + jump_text(jump));
}

std::string guide_summary(const Json& result) {
  std::string text;
  for (const Json& step : result.at("guide")) {
    text += fmt::format("{:6.1f} s  {}\n", step.at("frame").get<double>() / frame_rate(result),
                        text_field(step, "text"));
  }
  return text + fmt::format("{:6.1f} s  reach the goal\n",
                            result.at("frames").get<double>() / frame_rate(result));
}

}  // namespace leeway
