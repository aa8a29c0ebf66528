#include "wasm/bindings.hpp"

#include <emscripten/bind.h>
#include <emscripten/emscripten.h>
#include <emscripten/heap.h>

#include <memory>
#include <string>

#include "core/json/codec.hpp"
#include "engine/common/bad_input.hpp"

namespace leeway {
namespace {

/// A job that speaks JSON text, and whose result reports bad input instead of throwing it.
class TextJob {
 public:
  TextJob(const std::string& request, const std::string& file) {
    refuse_bad_input([&] {
      job_ = start_command(module_commands(),
                           {*parse_shared_json(request, long_json), file, emscripten_get_now});
    });
  }

  bool run(int work) {
    refuse_bad_input([&] {
      if (!result_.json && job_->run(work)) result_ = job_->result();
    });
    return result_.json != nullptr;
  }

  [[nodiscard]] std::string progress() const {
    return job_ ? to_json_text(job_->progress()) : "null";
  }
  [[nodiscard]] std::string result() const { return dump_json(json_in(result_.json)); }

  /// A view into the module's memory: copy it before the job is deleted.
  [[nodiscard]] emscripten::val attachment() const {
    const std::string& bytes = result_.attachment;
    const auto* const data = reinterpret_cast<const std::uint8_t*>(bytes.data());
    return emscripten::val(emscripten::typed_memory_view(bytes.size(), data));
  }

 private:
  void refuse_bad_input(const auto& step) {
    try {
      step();
    } catch (const InputError& error) {
      result_ = {to_json(bad_input(error))};
    }
  }

  JobPtr<JsonResult> job_;
  JsonResult result_;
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
