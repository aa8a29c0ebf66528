#pragma once

// A command is a function from its request struct. A quick one returns its result struct, and any
// other a Job. Both throw InputError for bad input. wire/commands/ lists them all.

#include <cstdint>
#include <limits>
#include <memory>
#include <vector>

#include "io/replays/stored_inputs.hpp"

namespace leeway {

enum class Stage : std::uint8_t { Searching, Proving, Improving, Measuring, Playing, Learning };

struct LearningCurve {
  static constexpr bool flattened = true;

  /// A point for each round so far.
  std::vector<double> curve;
  /// How many there are in the end.
  int rounds = 0;
};

struct Progress {
  Stage stage = Stage::Searching;
  /// Of this stage, from 0 to 1.
  double share = 0;
  std::int64_t expanded = 0;
  /// The best route so far, while it is being improved.
  Omittable<Replay> inputs;
  std::optional<LearningCurve> learning;
};

/// Work that can be done a slice at a time. To cancel it, destroy it.
class Resumable {
 public:
  Resumable() = default;
  Resumable(const Resumable&) = delete;
  Resumable& operator=(const Resumable&) = delete;
  virtual ~Resumable() = default;

  /// Simulates about `work` more frames, and returns whether the job is done. How the work is
  /// sliced never changes the result.
  virtual bool run(std::int64_t work) = 0;

  [[nodiscard]] virtual Progress progress() const = 0;
};

template <class Result>
class Job : public Resumable {
 public:
  /// Call it once, after `run` has returned true.
  virtual Result result() = 0;
};

template <class Result>
using JobPtr = std::unique_ptr<Job<Result>>;

/// Runs a job to its end.
template <class Result>
Result finish(const JobPtr<Result>& job) {
  while (!job->run(std::numeric_limits<std::int64_t>::max())) {
  }
  return job->result();
}

/// The same work, with its result passed through a function.
template <class Result, class Converted, class Argument>
JobPtr<Converted> then(JobPtr<Result> job, Converted (*convert)(Argument)) {
  class Chained : public Job<Converted> {
   public:
    Chained(JobPtr<Result> first, Converted (*last)(Argument))
        : job_(std::move(first)), convert_(last) {}

    bool run(std::int64_t work) override { return job_->run(work); }
    [[nodiscard]] Progress progress() const override { return job_->progress(); }
    Converted result() override { return convert_(job_->result()); }

   private:
    JobPtr<Result> job_;
    Converted (*convert_)(Argument);
  };
  return std::make_unique<Chained>(std::move(job), convert);
}

/// What a command that writes a file gives.
struct TextResult {
  /// The file's content.
  std::string text;
};

}  // namespace leeway
