#include "wasm/bindings.hpp"

#include <emscripten/bind.h>
#include <emscripten/emscripten.h>
#include <emscripten/heap.h>

#include <memory>
#include <string>

namespace leeway {
namespace {

/// A job that speaks JSON text, and whose result reports bad input instead of throwing it.
class TextJob {
 public:
  TextJob(const std::string& request, const std::string& file) {
    try {
      job_ = start_command(module_commands(), {parse_json(request), file, emscripten_get_now});
    } catch (const InputError& error) {
      refusal_ = bad_input_json(error);
    }
  }

  bool run(int work) { return !job_ || job_->run(work); }
  [[nodiscard]] std::string progress() const { return dump_json(job_ ? job_->progress() : Json()); }
  [[nodiscard]] std::string result() const { return dump_json(job_ ? job_->result() : refusal_); }

  /// A view into the module's memory: copy it before the job is deleted.
  [[nodiscard]] emscripten::val attachment() const {
    const std::string_view bytes = job_ ? job_->attachment() : "";
    const auto* const data = reinterpret_cast<const std::uint8_t*>(bytes.data());
    return emscripten::val(emscripten::typed_memory_view(bytes.size(), data));
  }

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
      .function("result", &TextJob::result)
      .function("attachment", &TextJob::attachment);
  emscripten::function("heapBytes", &emscripten_get_heap_size);
}
