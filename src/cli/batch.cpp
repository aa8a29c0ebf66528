#include "cli/batch.hpp"

#include <filesystem>
#include <memory>
#include <utility>

#include "cli/files.hpp"
#include "cli/level_files.hpp"
#include "cli/ordered_pool.hpp"
#include "cli/requests.hpp"
#include "engine/job.hpp"
#include "engine/verdicts.hpp"

namespace leeway {
namespace {

/// One thread reads the files, and the pool's threads judge their levels.
class Batch {
 public:
  Batch(const Options& options, Judge judge, const RowFormat& format)
      : judge_(std::move(judge)),
        blank_(parse_json(format.blank_row)),
        reading_(load_reading(options)),
        output_(options, format),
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
  [[nodiscard]] Json row_of(const std::string& file, int index, const Json& result) const {
    Json row{{"file", file}, {"index", index}};
    row.update(blank_);
    row.update(result);
    row.erase("metrics");
    if (!blank_.contains("frames")) row.erase("frames");
    return row;
  }

  void add_row(Json row) {
    pool_.submit([ready = std::make_shared<const Json>(std::move(row))] { return *ready; });
  }

  void refuse(const std::string& path, const InputError& error) {
    add_row(row_of(path, 0, bad_input_json(error)));
  }

  /// Null if the file got a row or a note instead.
  std::shared_ptr<const LevelSource> open(const std::string& path, bool is_from_folder) {
    try {
      if (is_from_folder) refuse_room_of_project(path);
      return open_levels(path, reading_);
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
    const std::shared_ptr<const LevelSource> levels = open(path, is_from_folder);
    const auto name = std::make_shared<const std::string>(path);
    for (int index = 0; levels && index < levels->size(); ++index) {
      pool_.submit([this, levels, name, index] {
        Json row = row_of(*name, index, verdict_on(*levels, index));
        row["levels"] = levels->size();
        return row;
      });
    }
  }

  [[nodiscard]] Json verdict_on(const LevelSource& levels, int index) const {
    try {
      const Json read = levels.read_json(index, "");
      Json result = judge_(read.at("level"));
      add_reading(result, read, levels.map() != nullptr);
      return result;
    } catch (const InputError& error) {
      return bad_input_json(error);
    }
  }

  Judge judge_;
  Json blank_;
  Reading reading_;
  BatchOutput output_;
  OrderedPool pool_;
};

}  // namespace

ExitStatus run_batch(const Options& options, const Judge& judge, const RowFormat& format) {
  Batch batch(options, judge, format);
  for (const std::string& path : options.paths) batch.add_path(path);
  return batch.finish();
}

}  // namespace leeway
