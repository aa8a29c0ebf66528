#include "cli/check.hpp"

#include <array>

#include "cli/batch.hpp"
#include "cli/requests.hpp"
#include "cli/summaries.hpp"
#include "engine/verdicts.hpp"

namespace leeway {
namespace {

constexpr std::array columns{
    Column{"file", "/file"},
    Column{"index", "/index"},
    Column{"status", "/status"},
    Column{"frames", "/frames"},
    Column{"expanded", "/expanded"},
    Column{"room", "/room"},
    Column{"dialect", "/dialect"},
    Column{"physics", "/physics"},
    Column{"search", "/search"},
    Column{"start_col", "/start/col"},
    Column{"start_row", "/start/row"},
    Column{"goal_col", "/goal/col"},
    Column{"goal_row", "/goal/row"},
    Column{"start_guessed", "/start_guessed"},
    Column{"goal_guessed", "/goal_guessed"},
    Column{"blocked_col", "/blocking_jump/from/col"},
    Column{"blocked_row", "/blocking_jump/from/row"},
    Column{"too_high_px", "/blocking_jump/too_high_px"},
    Column{"too_far_px", "/blocking_jump/too_far_px"},
    Column{"reason", "/reason"},
    Column{"error", "/error"},
    Column{"assumptions", "/assumptions"},
    Column{"warnings", "/warnings"},
};

}  // namespace

ExitStatus run_check(const Options& options) {
  const Json setup = shared_setup(options);
  const Json search = load_one_search(options, "any");
  const auto judge = [&](const Json& level) {
    return check_level(request_for("solve", setup, {{"level", level}}), search);
  };
  return run_batch(options, judge,
                   {.blank_row = R"({"status": null, "frames": null, "expanded": 0})",
                    .columns = columns,
                    .describe = verdict_summary});
}

}  // namespace leeway
