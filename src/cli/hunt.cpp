#include "cli/hunt.hpp"

#include <fmt/format.h>

#include <array>

#include "cli/files.hpp"
#include "cli/heat.hpp"
#include "cli/requests.hpp"
#include "cli/terminal.hpp"
#include "cli/timed_job.hpp"
#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "engine/hunt_job.hpp"
#include "labs/hunt/hunter.hpp"

namespace leeway {
namespace {

/// In the order of `hunter_names`.
constexpr std::array hunter_labels{"Roamer", "Roamer, heat only", "Random walker"};

Json load_map(const Options& options) {
  Json setup;
  if (options.level_path.empty()) {
    setup = shared_setup(options);
    setup["level"] = office_level();
  } else {
    const LoadedSetup loaded = load_setup(options);
    warn(loaded.warnings);
    setup = loaded.setup;
  }
  // Refuses a level that does not suit before any plays are simulated on it.
  start_job(request_for("hunt", setup));
  return setup;
}

std::string row_of(std::string_view label, const Json& hunter) {
  const auto figure = [&](const char* key) {
    return hunter.at(key).is_null() ? "-" : fmt::format("{:.2f}", hunter.at(key).get<double>());
  };
  return fmt::format("  {:18}{:5}{:8.1f} s{:8.0f}%{:10.0f}%{:>7} s{:>12}\n", label,
                     integer_field(hunter, "won"), hunter.at("mean_seconds").get<double>(),
                     100 * hunter.at("coverage").get<double>(),
                     100 * hunter.at("early_coverage").get<double>(), figure("mean_dash_seconds"),
                     figure("similarity"));
}

}  // namespace

Report compare_hunters(const Options& options) {
  Json setup = load_map(options);
  setup["heat_map"] = load_heat_map(options, setup);
  Json hunters = Json::array();
  std::string rows;
  for (std::size_t index = 0; index < hunter_names.size(); ++index) {
    const Json more{{"hunter", hunter_names.at(index)},
                    {"runs", value_or_null(options.runs)},
                    {"heat_weight", value_or_null(options.heat_weight)}};
    Json hunter = run_timed_job(request_for("hunt", setup, more));
    hunter.erase("timing");
    rows += row_of(hunter_labels.at(index), hunter);
    hunters.push_back(std::move(hunter));
  }

  const Json& heat_map = setup.at("heat_map");
  return {
      .json = {{"hunters", hunters}},
      .summary = fmt::format(
          "Means over {} for {} coins, {}.\n\n"
          "  Hunter              Won      Time  Covered  After {} s     Dash  Similarity\n{}\n"
          "A hunt is lost after 10 minutes. Dash is the time from seeing a coin to taking it.\n"
          "With heat only, the roamer keeps to the heat map even in that dash.\n",
          counted(hunters.front().at("runs"), "hunt"), hunt_coins,
          heat_map.empty() ? "with no heat map" : "with the heat of " + sources_in_words(heat_map),
          integer_field(hunters.front(), "early_seconds"), rows)};
}

}  // namespace leeway
