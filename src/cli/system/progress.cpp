#include "cli/system/progress.hpp"

#include <fmt/format.h>

#include <chrono>

#include "cli/system/terminal.hpp"
#include "core/base/enum_names.hpp"

namespace leeway {

TimingField run_showing_progress(Resumable& job) {
  // Simulated frames; a few hundredths of a second.
  constexpr std::int64_t slice_work = 1'000'000;
  const ProgressLine line;
  Timing timing;
  for (bool is_done = false; !is_done;) {
    const Progress progress = job.progress();
    line.show(fmt::format("{} {:.0f}%", name_of(progress.stage), 100 * progress.share));
    const double began = read_clock();
    is_done = job.run(slice_work);
    (progress.stage == Stage::Measuring ? timing.measure_ms : timing.search_ms) +=
        read_clock() - began;
  }
  return {timing};
}

double read_clock() {
  const auto now = std::chrono::steady_clock::now().time_since_epoch();
  return std::chrono::duration<double, std::milli>(now).count();
}

}  // namespace leeway
