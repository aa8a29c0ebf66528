#include <algorithm>
#include <exception>
#include <span>
#include <string_view>

#include "cli/check.hpp"
#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "cli/query_stream.hpp"
#include "cli/rate.hpp"
#include "cli/terminal.hpp"
#include "engine/job.hpp"

namespace leeway {
namespace {

/// Looks at the raw words, so that wrong usage is reported in JSON too.
bool asks_for_json(std::span<char*> words) {
  return std::ranges::any_of(words, [](std::string_view word) { return word == "--json"; });
}

ExitStatus run(int argc, char** argv) {
  try {
    const std::optional<Options> options = parse_options(argc, argv);
    if (!options) return ExitStatus::Done;
    if (options->command == "check") return run_check(*options);
    if (options->command == "rate") return run_rate(*options);
    if (options->command == "batch") return answer_query_stream(*options);
    const Report report = run_command(*options);
    if (options->wants_json) {
      print_json(report.json);
    } else {
      print_text(report.summary);
    }
    return report.status;
  } catch (const InputError& error) {
    say(error.what());
    if (asks_for_json(std::span(argv, argc)) && can_print()) print_json(bad_input_json(error));
    return ExitStatus::BadInput;
  }
}

}  // namespace
}  // namespace leeway

int main(int argc, char** argv) {
  try {
    return static_cast<int>(leeway::run(argc, argv));
  } catch (const std::exception& error) {
    leeway::say(std::string("internal error: ") + error.what());
    return static_cast<int>(leeway::ExitStatus::InternalError);
  }
}
