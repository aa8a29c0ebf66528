#pragma once

// The engine's one entry point, shared by the CLI and the workers. A request is a JSON object whose
// "command" names the work; docs/architecture.md lists them.

#include <cstdint>
#include <memory>
#include <string_view>

#include "api/json.hpp"
#include "base/error.hpp"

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
  /// {"stage", "share", "expanded"}
  [[nodiscard]] virtual Json progress() const = 0;
  /// Call once `run` has returned true.
  [[nodiscard]] virtual Json result() const = 0;
};

/// `file` is the content of a file, for the commands that read one. Throws InputError.
std::unique_ptr<Job> start_job(const Json& request, std::string_view file = {});

/// Starts a job and runs it to its end.
Json run_job(const Json& request, std::string_view file = {});

/// The result that reports bad input.
Json bad_input_json(const InputError& error);

}  // namespace leeway
