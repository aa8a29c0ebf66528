#include "cli/timed_job.hpp"

#include <fmt/format.h>

#include <chrono>

#include "cli/terminal.hpp"
#include "engine/job.hpp"

namespace leeway {
namespace {

using SteadyClock = std::chrono::steady_clock;

/// Simulated frames; a few hundredths of a second.
constexpr std::int64_t slice_work = 1'000'000;

}  // namespace

Json run_timed_job(const Json& request) {
  const ProgressLine line;
  std::chrono::duration<double, std::milli> searching{};
  std::chrono::duration<double, std::milli> measuring{};

  const std::unique_ptr<Job> job = start_job(request);
  for (bool is_done = false; !is_done;) {
    const Json progress = job->progress();
    const std::string stage = text_field(progress, "stage");
    line.show(fmt::format("{} {:.0f}%", stage, 100 * progress.at("share").get<double>()));
    const SteadyClock::time_point began = SteadyClock::now();
    is_done = job->run(slice_work);
    (stage == "measuring" ? measuring : searching) += SteadyClock::now() - began;
  }

  Json result = job->result();
  result["timing"] = {{"search_ms", searching.count()}, {"measure_ms", measuring.count()}};
  return result;
}

}  // namespace leeway
