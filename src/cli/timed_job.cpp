#include "cli/timed_job.hpp"

#include <unistd.h>

#include <chrono>
#include <format>
#include <iostream>

#include "api/job.hpp"

namespace leeway {
namespace {

using Clock = std::chrono::steady_clock;

/// Simulated frames; a few hundredths of a second.
constexpr std::int64_t slice_work = 1'000'000;
constexpr std::string_view erase_line = "\r\x1b[K";

}  // namespace

Json run_timed_job(const Json& request) {
  const bool shows_progress = isatty(STDERR_FILENO) != 0;
  std::chrono::duration<double, std::milli> searching{};
  std::chrono::duration<double, std::milli> measuring{};

  const std::unique_ptr<Job> job = start_job(request);
  for (bool is_done = false; !is_done;) {
    const Json progress = job->progress();
    const std::string stage = text_field(progress, "stage");
    if (shows_progress) {
      std::cerr << std::format("{}{} {:.0f}%", erase_line, stage,
                               100 * progress.at("share").get<double>());
    }
    const Clock::time_point began = Clock::now();
    is_done = job->run(slice_work);
    (stage == "measuring" ? measuring : searching) += Clock::now() - began;
  }
  if (shows_progress) std::cerr << erase_line;

  Json result = job->result();
  result["timing"] = {{"search_ms", searching.count()}, {"measure_ms", measuring.count()}};
  return result;
}

}  // namespace leeway
