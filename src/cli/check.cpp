#include "cli/check.hpp"

#include <filesystem>
#include <memory>
#include <utility>

#include "api/commands.hpp"
#include "api/job.hpp"
#include "cli/check_output.hpp"
#include "cli/check_row.hpp"
#include "cli/files.hpp"
#include "cli/ordered_pool.hpp"
#include "cli/requests.hpp"

namespace leeway {
namespace {

/// One thread reads the files, and the pool's threads check their levels.
class Batch {
 public:
  explicit Batch(const Options& options)
      : request_(request_for("solve", shared_setup(options),
                             {{"search", load_one_search(options, "any")}, {"measure", false}})),
        reading_(reading_options(load_reading(options))),
        output_(options),
        pool_(options.jobs, [this](const Json& row) { output_.add(row); }) {}

  void add_path(const std::string& path) {
    std::error_code ignored;
    if (path == "-" || !std::filesystem::is_directory(path, ignored)) {
      add_file(path, false);
      return;
    }
    walk_folder(
        path, [&](const std::string& file) { add_file(file, true); },
        [&](const std::string& folder, const InputError& error) { refuse(folder, error); });
  }

  ExitStatus finish() {
    pool_.finish();
    return output_.finish();
  }

 private:
  void add_row(Json row) {
    pool_.submit([ready = std::make_shared<const Json>(std::move(row))] { return *ready; });
  }

  void refuse(const std::string& path, const InputError& error) {
    add_row(check_row(path, 0, bad_input_json(error)));
  }

  /// Null if the file got a row or a note instead.
  std::shared_ptr<const LevelSet> open(const std::string& path, bool is_from_folder) {
    try {
      return std::make_shared<const LevelSet>(read_file(path), reading_);
    } catch (const NotALevel& error) {
      if (is_from_folder) {
        add_row({{"file", path}, {"skipped", error.what()}});
      } else {
        refuse(path, error);
      }
    } catch (const InputError& error) {
      refuse(path, error);
    }
    return nullptr;
  }

  void add_file(const std::string& path, bool is_from_folder) {
    const std::shared_ptr<const LevelSet> levels = open(path, is_from_folder);
    const auto name = std::make_shared<const std::string>(path);
    for (int index = 0; levels && index < levels->size(); ++index) {
      pool_.submit([this, levels, name, index] {
        Json row = check_row(*name, index, verdict_on(*levels, index));
        row["levels"] = levels->size();
        return row;
      });
    }
  }

  [[nodiscard]] Json verdict_on(const LevelSet& levels, int index) const {
    try {
      const Json read = level_in_set(levels, index, "");
      Json request = request_;
      request["level"] = read.at("level");
      Json result = run_job(request);
      result["dialect"] = read.at("level").at("dialect");
      Json& warnings = result["warnings"];
      warnings.insert(warnings.begin(), read.at("warnings").begin(), read.at("warnings").end());
      return result;
    } catch (const InputError& error) {
      return bad_input_json(error);
    }
  }

  Json request_;
  ReadingOptions reading_;
  CheckOutput output_;
  OrderedPool pool_;
};

}  // namespace

ExitStatus run_check(const Options& options) {
  Batch batch(options);
  for (const std::string& path : options.paths) batch.add_path(path);
  return batch.finish();
}

}  // namespace leeway
