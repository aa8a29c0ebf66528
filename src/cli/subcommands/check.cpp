#include <fmt/format.h>

#include "cli/batch/batch.hpp"
#include "cli/loading/setup.hpp"
#include "cli/output/route_text.hpp"
#include "cli/subcommands/list.hpp"
#include "cli/usage/shared_options.hpp"
#include "core/json/csv.hpp"

namespace leeway {
namespace {

struct CheckColumns {
  std::string file;
  int index = 0;
  Status status = Status::BadInput;
  std::optional<int> frames;
  std::int64_t expanded = 0;
  std::optional<std::string> room;
  std::string dialect;
  std::string physics;
  std::string search;
  std::optional<int> start_col;
  std::optional<int> start_row;
  std::optional<int> goal_col;
  std::optional<int> goal_row;
  std::optional<bool> start_guessed;
  std::optional<bool> goal_guessed;
  std::optional<int> blocked_col;
  std::optional<int> blocked_row;
  std::optional<double> too_high_px;
  std::optional<double> too_far_px;
  std::string reason;
  std::string error;
  std::vector<std::string> assumptions;
  std::vector<std::string> warnings;
};

struct NoCheck {
  std::optional<int> frames;
  int expanded = 0;
};

CheckColumns check_columns(const RowPlace& place, const LevelOrigin& origin,
                           const CheckResult& result) {
  const Endpoints& ends = result.outcome.endpoints;
  const Failure failure = result.failure.value_or(Failure());
  CheckColumns columns{.file = place.file,
                       .index = place.index,
                       .status = result.status,
                       .frames = result.outcome.frames,
                       .expanded = result.outcome.expanded,
                       .room = origin.room,
                       .dialect = origin.dialect,
                       .physics = result.physics.physics,
                       .search = result.search.search,
                       .start_col = ends.start.col,
                       .start_row = ends.start.row,
                       .goal_col = ends.goal.col,
                       .goal_row = ends.goal.row,
                       .start_guessed = ends.start_guessed,
                       .goal_guessed = ends.goal_guessed,
                       .reason = failure.reason,
                       .assumptions = failure.assumptions,
                       .warnings = Stored<Warnings>::write(result.warnings).warnings};
  if (const std::optional<BlockingJump>& jump = failure.blocking_jump) {
    columns.blocked_col = jump->from.col;
    columns.blocked_row = jump->from.row;
    columns.too_high_px = jump->too_high_px;
    columns.too_far_px = jump->too_far_px;
  }
  return columns;
}

Row check_row(const RowPlace& place, const ReadLevel& read, const SearchRequest& problem) {
  CheckResult result = check_level(problem);
  add_reading_warnings(result.warnings, read, problem.setup.is_goal_guessed);
  const std::string description =
      result.failure
          ? short_failure_text(*result.failure, result.physics)
          : fmt::format("{} under {}", run_time(result.outcome.frames.value_or(0), result.physics),
                        result.physics.physics);
  return {result.status, joined_json(place, result, read.origin),
          csv_line(check_columns(place, read.origin, result)), description, result.warnings};
}

Row unchecked_row(const RowPlace& place, const BadInput& fault, const LevelCountField& levels) {
  const CheckColumns columns{.file = place.file, .index = place.index, .error = fault.error};
  return {fault.status, joined_json(place, fault, NoCheck(), levels), csv_line(columns),
          fault.error};
}

class CheckCommand : public Subcommand {
 public:
  CheckCommand()
      : Subcommand("check", "Say of each level in files and folders whether it can be finished") {
    add_common_options(*this, {.levels = Levels::FilesAndFolders, .searches = true});
    reword("--search",
           "A search from the list below, or a JSON file that describes one (default: any)");
    reword("--seed", "For the searches that draw at random (default: 0)", search_group);
    add_row_options(*this);
  }

  ExitStatus run() override {
    const SetupOptions setup = load_setup_options(options);
    const SearchChoice search = load_one_search(options, "any");
    const auto judge = [&](const RowPlace& place, const ReadLevel& read) {
      return check_row(place, read, {make_setup(read.level, setup), search});
    };
    return run_batch(options, {csv_header<CheckColumns>(), judge, unchecked_row});
  }
};

}  // namespace

SubcommandPtr check_subcommand() {
  return std::make_unique<CheckCommand>();
}

}  // namespace leeway
