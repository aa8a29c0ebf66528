#include "cli/check.hpp"

#include <algorithm>
#include <filesystem>
#include <format>
#include <iostream>
#include <map>
#include <vector>

#include "api/job.hpp"
#include "base/text.hpp"
#include "cli/files.hpp"
#include "cli/requests.hpp"
#include "cli/summaries.hpp"

namespace leeway {
namespace {

class Batch {
 public:
  explicit Batch(const Options& options)
      : options_(&options),
        shared_(shared_setup(options)),
        search_(load_one_search(options, "any")) {}

  void check_path(const std::string& path) {
    std::error_code ignored;
    if (path == "-" || !std::filesystem::is_directory(path, ignored)) {
      check_file(path, false);
      return;
    }
    try {
      for (const std::string& file : files_under(path)) check_file(file, true);
    } catch (const InputError& error) {
      print(path, bad_input_json(error));
    }
  }

  ExitStatus finish() {
    if (counts_.empty()) throw InputError("there are no levels in the folders given");
    if (!options_->wants_json) {
      std::cerr << std::format("{} solved, {} no path, {} not found, {} bad input\n",
                               counts_["solved"], counts_["no_path"], counts_["not_found"],
                               counts_["bad_input"]);
    }
    if (counts_["bad_input"] > 0) return ExitStatus::BadInput;
    if (counts_["no_path"] > 0) return ExitStatus::NoPath;
    return counts_["not_found"] > 0 ? ExitStatus::NotFound : ExitStatus::Done;
  }

 private:
  void check_file(const std::string& path, bool is_from_folder) {
    try {
      print(path, verdict_on(path));
    } catch (const NotALevel& error) {
      if (is_from_folder) {
        std::cerr << std::format("leeway: skipped {}: {}\n", printable(path), error.what());
      } else {
        print(path, bad_input_json(error));
      }
    } catch (const InputError& error) {
      print(path, bad_input_json(error));
    }
  }

  [[nodiscard]] Json verdict_on(const std::string& path) const {
    Json read = run_job(level_request(*options_, path), read_file(path));
    const Json more{{"level", read.at("level")}, {"search", search_}, {"measure", false}};
    Json result = run_job(request_for("solve", shared_, more));
    for (const char* const key : {"optimal", "parameters", "inputs", "metrics"}) result.erase(key);
    for (const Json& warning : result.at("warnings")) read["warnings"].push_back(warning);
    result["warnings"] = read.at("warnings");
    return result;
  }

  void print(const std::string& path, const Json& result) {
    Json row{
        {"file", path}, {"index", 0}, {"status", nullptr}, {"frames", nullptr}, {"expanded", 0}};
    row.update(result);
    row.erase("metrics");
    ++counts_[text_field(row, "status")];
    write_output(options_->wants_json ? dump_json(row) + "\n" : check_summary(row));
    for (const Json& warning : list_field(row, "warnings")) {
      std::cerr << std::format("leeway: warning: {}: {}\n", printable(path),
                               warning.get<std::string>());
    }
  }

  const Options* options_;
  Json shared_;
  Json search_;
  std::map<std::string, int> counts_;
};

}  // namespace

ExitStatus run_check(const Options& options) {
  Batch batch(options);
  for (const std::string& path : options.paths) batch.check_path(path);
  return batch.finish();
}

}  // namespace leeway
