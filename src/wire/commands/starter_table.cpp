#include "core/base/lookup.hpp"
#include "wire/commands/command_table.hpp"
#include "wire/commands/starter_commands.hpp"

namespace leeway {
namespace {

class FinishedJob : public Job<JsonResult> {
 public:
  explicit FinishedJob(JsonResult result) : result_(std::move(result)) {}

  bool run(std::int64_t /*work*/) override { return true; }
  [[nodiscard]] Progress progress() const override { return {}; }
  JsonResult result() override { return std::move(result_); }

 private:
  JsonResult result_;
};

}  // namespace

JobPtr<JsonResult> finished_job(JsonResult result) {
  return std::make_unique<FinishedJob>(std::move(result));
}

std::span<const Command> starter_commands() {
  static const CommandTable table = [] {
    CommandTable listed;
    list_starter_commands(listed);
    return listed;
  }();
  return table.commands;
}

JobPtr<JsonResult> start_command(std::span<const Command> commands, const JsonRequest& request) {
  return find_named(commands, &Command::name, text_field(request.json, "command"), "command")
      .start(request);
}

}  // namespace leeway
