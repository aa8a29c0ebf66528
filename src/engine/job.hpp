#pragma once

// The engine's one entry point, shared by the CLI and the workers. A request is a JSON object whose
// "command" names the work; docs/architecture.md lists them.

#include <cstdint>
#include <memory>
#include <string_view>
#include <variant>

#include "core/base/clock.hpp"
#include "core/base/error.hpp"
#include "core/json/json.hpp"

namespace leeway {

/// Work that can be done a slice at a time. To cancel it, destroy it.
class Job {
 public:
  Job() = default;
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  virtual ~Job() = default;

  /// Simulates about `work` more frames, and returns whether the job is done.
  virtual bool run(std::int64_t work) = 0;
  /// {"stage", "share", "expanded"}, and "inputs" while a route is being improved.
  [[nodiscard]] virtual Json progress() const = 0;
  /// Call once `run` has returned true.
  [[nodiscard]] virtual Json result() const = 0;
  /// Output that is too large for JSON. It lasts as long as the job.
  [[nodiscard]] virtual std::string_view attachment() const { return {}; }
};

Json progress_json(std::string_view stage, double share, std::int64_t expanded);

/// Starts the job of a template, for whichever game a variant holds.
template <template <class> class JobFor>
std::unique_ptr<Job> start_for_game(const auto& any_game, const auto&... arguments) {
  return std::visit(
      [&]<class G>(const G& game) -> std::unique_ptr<Job> {
        return std::make_unique<JobFor<G>>(game, arguments...);
      },
      any_game);
}

/// `file` is the content of a file, for the commands that read one. Throws InputError.
std::unique_ptr<Job> start_job(const Json& request, std::string_view file = {},
                               Clock clock = stopped_clock);

/// Starts a job and runs it to its end.
std::unique_ptr<Job> finish_job(const Json& request, std::string_view file = {});
/// The same, for its result alone.
Json run_job(const Json& request, std::string_view file = {});

/// The result that reports bad input.
Json bad_input_json(const InputError& error);

}  // namespace leeway
