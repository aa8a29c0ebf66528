#include "engine/command.hpp"

#include <utility>

#include "core/base/lookup.hpp"

namespace leeway {
namespace {

class FinishedJob : public Job {
 public:
  explicit FinishedJob(Json result) : result_(std::move(result)) {}

  bool run(std::int64_t /*work*/) override { return true; }
  [[nodiscard]] Json progress() const override { return nullptr; }
  [[nodiscard]] Json result() const override { return result_; }

 private:
  Json result_;
};

}  // namespace

std::unique_ptr<Job> finished_job(Json result) {
  return std::make_unique<FinishedJob>(std::move(result));
}

std::unique_ptr<Job> start_command(std::span<const Command> commands, const Request& request) {
  const std::string name = text_field(request.json, "command");
  return find_named(commands, &Command::name, name, "command").start(request);
}

}  // namespace leeway
