#include "cli/thresholds.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <ranges>

#include "cli/requests.hpp"
#include "core/base/text.hpp"
#include "engine/job.hpp"
#include "engine/setup.hpp"

namespace leeway {
namespace {

constexpr Parameter window_parameter{.key = "--min-window", .min = 0, .max = 1000, .unit = "ms"};

double read_probability(std::string_view text) {
  const bool is_percent = text.ends_with('%');
  const std::optional<double> number = parse_number(text.substr(0, text.find('%')));
  const double share = number.value_or(-1) / (is_percent ? 100 : 1);
  if (share < 0 || share > 1) {
    throw InputError(fmt::format(
        "--min-clear must be from 0 to 1, or a percentage such as 25%, not {}", in_quotes(text)));
  }
  return share;
}

/// Null for a route with no inputs after its first frame. Those in it do not count, since a
/// player's clock starts with them, and nothing in the level could give them more time.
Json tightest_window(const Json& route, int tile_px) {
  auto steps = list_field(route, "guide") |
               std::views::filter([](const Json& step) { return step.at("frame") > 0; });
  const auto frames_of = [](const Json& step) { return integer_field(step, "window_frames"); };
  const auto step = std::ranges::min_element(steps, {}, frames_of);
  if (step == steps.end()) return nullptr;
  const auto tile = [&](const char* axis) {
    return static_cast<int>(std::floor(step->at(axis).get<double>() / tile_px));
  };
  const double ms = 1000.0 * frames_of(*step) / integer_field(route, "frames_per_second");
  return {{"ms", number_json(std::round(ms))},
          {"frames", frames_of(*step)},
          {"col", tile("x")},
          {"row", tile("y")},
          {"deed", step->at("deed")}};
}

void check_window(double least_ms, const Json& request, Json& result) {
  const Json route = run_job(request_for("solve", request, {{"search", {{"name", "forgiving"}}}}));
  if (route.at("status") != "solved") {
    result["missed"].push_back("no forgiving route was found, so its windows are unknown");
    return;
  }
  const Json window = tightest_window(route, read_setup(request).profile.tile_px);
  result["tightest_window"] = window;
  if (!window.is_null() && window.at("ms") < least_ms) {
    result["missed"].push_back(fmt::format("the tightest window, {} ms, is under {:g} ms",
                                           integer_field(window, "ms"), least_ms));
  }
}

}  // namespace

Thresholds read_thresholds(const Options& options) {
  Thresholds thresholds;
  if (options.min_clear) thresholds.clear_probability = read_probability(*options.min_clear);
  if (options.min_window) {
    std::string_view text = *options.min_window;
    if (text.ends_with("ms")) text.remove_suffix(2);
    thresholds.window_ms = window_parameter.parse(trim(text));
  }
  return thresholds;
}

void apply_thresholds(const Thresholds& thresholds, const Json& request, Json& result) {
  if (!thresholds.clear_probability && !thresholds.window_ms) return;
  result["missed"] = Json::array();
  if (result.at("status") != "solved") return;
  const double chance = result.at("clear_probability");
  if (thresholds.clear_probability && chance < *thresholds.clear_probability) {
    result["missed"].push_back(fmt::format("the clear probability, {:.3g}%, is below {:g}%",
                                           100 * chance, 100 * *thresholds.clear_probability));
  }
  if (thresholds.window_ms) check_window(*thresholds.window_ms, request, result);
}

}  // namespace leeway
