#include "cli/rate.hpp"

#include <array>

#include "cli/batch.hpp"
#include "cli/rating_summary.hpp"
#include "cli/requests.hpp"
#include "cli/thresholds.hpp"
#include "engine/verdicts.hpp"

namespace leeway {
namespace {

constexpr std::array columns{
    Column{"file", "/file"},
    Column{"index", "/index"},
    Column{"status", "/status"},
    Column{"clear_probability", "/clear_probability"},
    Column{"interval_low", "/interval/low"},
    Column{"interval_high", "/interval/high"},
    Column{"timing_error", "/timing_error"},
    Column{"expert", "/skills/expert/clear_probability"},
    Column{"regular", "/skills/regular/clear_probability"},
    Column{"novice", "/skills/novice/clear_probability"},
    Column{"expected_deaths", "/expected_deaths/total"},
    Column{"pit_deaths", "/expected_deaths/pit"},
    Column{"enemy_deaths", "/expected_deaths/enemy"},
    Column{"hazard_deaths", "/expected_deaths/hazard"},
    Column{"stuck_deaths", "/expected_deaths/stuck"},
    Column{"hardest_col", "/hardest_spots/0/col"},
    Column{"hardest_row", "/hardest_spots/0/row"},
    Column{"hardest_reason", "/hardest_spots/0/reason"},
    Column{"room", "/room"},
    Column{"dialect", "/dialect"},
    Column{"physics", "/physics"},
    Column{"seed", "/seed"},
    Column{"reason", "/reason"},
    Column{"error", "/error"},
    Column{"warnings", "/warnings"},
    Column{"tightest_window_ms", "/tightest_window/ms"},
    Column{"missed", "/missed"},
};

}  // namespace

ExitStatus run_rate(const Options& options) {
  const Json setup = shared_setup(options);
  load_searches(options);  // Refuses a wrong --set.
  const Thresholds thresholds = read_thresholds(options);
  const auto judge = [&](const Json& level) {
    const Json request = request_for("rate", setup, {{"level", level}});
    Json result = rate_level(request, options.rates_one_skill ? Skills::One : Skills::All);
    apply_thresholds(thresholds, request, result);
    return result;
  };
  return run_batch(options, judge,
                   {.blank_row = R"({"status": null, "clear_probability": null})",
                    .columns = columns,
                    .describe = rating_summary});
}

}  // namespace leeway
