// The engine as a WebAssembly module. web/src/engine/worker.ts drives it.

#include <emscripten/bind.h>
#include <emscripten/heap.h>

#include <memory>
#include <string>

#include "api/job.hpp"

namespace leeway {
namespace {

/// A job that speaks JSON text, and whose result reports bad input instead of throwing it.
class TextJob {
 public:
  TextJob(const std::string& request, const std::string& file) {
    try {
      job_ = start_job(parse_json(request), file);
    } catch (const InputError& error) {
      refusal_ = bad_input_json(error);
    }
  }

  bool run(int work) { return !job_ || job_->run(work); }
  [[nodiscard]] std::string progress() const { return dump_json(job_ ? job_->progress() : Json()); }
  [[nodiscard]] std::string result() const { return dump_json(job_ ? job_->result() : refusal_); }

 private:
  std::unique_ptr<Job> job_;
  Json refusal_;
};

}  // namespace
}  // namespace leeway

EMSCRIPTEN_BINDINGS(engine) {
  using leeway::TextJob;
  emscripten::class_<TextJob>("Job")
      .constructor<std::string, std::string>()
      .function("run(work)", &TextJob::run)
      .function("progress", &TextJob::progress)
      .function("result", &TextJob::result);
  emscripten::function("heapBytes", &emscripten_get_heap_size);
}
