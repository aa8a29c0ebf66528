#include "cli/experiments/results_folder.hpp"

#include <fmt/format.h>

#include "cli/system/files.hpp"
#include "core/json/codec.hpp"
#include "labs/experiments/report.hpp"
#include "labs/experiments/trial_files.hpp"

namespace leeway {
namespace {

namespace fs = std::filesystem;

constexpr FileFormat journal_format{.tag = "journal"};

struct JournalHeader {
  Heading<journal_format> heading;
  /// The experiment's fingerprint.
  std::string of;
};

constexpr const char* journal_name = "unfinished.jsonl";
/// Where finished results wait until those that replace them are complete.
constexpr const char* previous_name = "leeway-previous";

/// False at the end, and for a last line that an interruption cut short.
bool read_whole_line(std::istream& stream, std::string& line) {
  return std::getline(stream, line) && !stream.eof();
}

}  // namespace

void ResultsFolder::Stream::open(const fs::path& path, std::ios::openmode mode) {
  path_ = path.string();
  file_.open(path, mode | std::ios::binary);
}

void ResultsFolder::Stream::write(std::string_view text) {
  if (!(file_ << text).flush())
    throw InputError(ErrorCode::FileAccess, "cannot be written").in_file(path_);
}

ResultsFolder::ResultsFolder(const std::string& path, const LoadedExperiment& loaded)
    : path_(path), loaded_(&loaded) {
  std::error_code error;
  fs::create_directories(path_, error);
  if (error)
    throw InputError(ErrorCode::FileAccess, "the folder cannot be made: " + error.message())
        .in_file(path);
  try {
    take_up_journal(fingerprint_of(loaded.experiment, loaded.levels));
  } catch (const InputError& fault) {
    throw InputError(fault.code(),
                     fmt::format("{}; delete this file, or choose another --out", fault.what()))
        .in_file((path_ / journal_name).string());
  }
  set_finished_results_aside();
  runs_.open(path_ / "runs.csv", std::ios::trunc);
  runs_.write(runs_header());
  timing_.open(path_ / "timing.csv", std::ios::trunc);
  timing_.write(timing_header());
  for (const Trial& trial : trials_) write_rows(trial);
}

void ResultsFolder::set_finished_results_aside() {
  std::error_code error;
  if (!fs::exists(path_ / "summary.json", error)) return;
  fs::create_directory(path_ / previous_name, error);
  for (const char* const name : result_file_names) {
    if (!error && fs::exists(path_ / name, error)) {
      fs::rename(path_ / name, path_ / previous_name / name, error);
    }
  }
  if (error)
    throw InputError(ErrorCode::FileAccess, "its results cannot be moved: " + error.message())
        .in_file(path_.string());
}

void ResultsFolder::take_up_journal(const std::string& fingerprint) {
  const fs::path path = path_ / journal_name;
  std::ifstream stream(path, std::ios::binary);
  std::string line;
  if (!read_whole_line(stream, line)) {
    journal_.open(path, std::ios::trunc);
    journal_.write(to_json_text(JournalHeader{.of = fingerprint}) + '\n');
    return;
  }
  if (from_json_text<JournalHeader>(line, "a journal").of != fingerprint) {
    throw InputError("this holds an unfinished experiment with other settings or levels");
  }
  std::uintmax_t whole_bytes = line.size() + 1;
  while (read_whole_line(stream, line)) {
    whole_bytes += line.size() + 1;
    for (Trial& trial : read_trials(line, loaded_->experiment, loaded_->played.size())) {
      if (trial.iteration != std::ssize(trials_)) throw InputError("an iteration is out of order");
      trials_.push_back(std::move(trial));
    }
  }
  if (std::ssize(trials_) > loaded_->experiment.iterations) {
    throw InputError(
        fmt::format("this already holds {} iterations, more than were asked for", trials_.size()));
  }
  std::error_code error;
  fs::resize_file(path, whole_bytes, error);
  if (error) throw InputError(ErrorCode::FileAccess, "cannot be written: " + error.message());
  journal_.open(path, std::ios::app);
}

void ResultsFolder::add(const Trial& trial) {
  journal_.write(journal_line(trial));
  write_rows(trials_.emplace_back(trial));
}

void ResultsFolder::write_rows(const Trial& trial) {
  runs_.write(runs_lines(loaded_->experiment, trial, loaded_->played[trial.level].name));
  timing_.write(timing_lines(loaded_->experiment, trial));
}

void ResultsFolder::finish(const ExperimentSummary& summary) {
  write_file((path_ / "summary.json").string(), summary_text(summary));
  write_file((path_ / "report.html").string(), report_html(loaded_->experiment, summary));
  std::error_code ignored;
  fs::remove(path_ / journal_name, ignored);
  for (const char* const name : result_file_names)
    fs::remove(path_ / previous_name / name, ignored);
  // Fails, as it should, if the user has anything else in there.
  if (fs::is_directory(path_ / previous_name, ignored)) fs::remove(path_ / previous_name, ignored);
}

}  // namespace leeway
