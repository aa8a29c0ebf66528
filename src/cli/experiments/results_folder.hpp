#pragma once

// The folder that an experiment writes to. Rows are written as they come, and so is a journal from
// which an interrupted experiment resumes. The journal goes once the experiment is complete.

#include <array>
#include <filesystem>
#include <fstream>

#include "cli/experiments/loading.hpp"
#include "labs/experiments/summary.hpp"

namespace leeway {

inline constexpr std::array result_file_names{"runs.csv", "timing.csv", "report.html",
                                              "summary.json"};

class ResultsFolder {
 public:
  /// Takes up the journal of the same experiment. Throws InputError if the folder holds another's,
  /// or cannot be written. The experiment must outlive it.
  ResultsFolder(const std::string& path, const LoadedExperiment& loaded);

  /// Those of the first iterations, in order.
  [[nodiscard]] const std::vector<Trial>& trials() const { return trials_; }
  void add(const Trial& trial);
  void finish(const ExperimentSummary& summary);

 private:
  /// A file that is flushed after each piece.
  class Stream {
   public:
    void open(const std::filesystem::path& path, std::ios::openmode mode);
    void write(std::string_view text);

   private:
    std::string path_;
    std::ofstream file_;
  };

  void set_finished_results_aside();
  void take_up_journal(const std::string& fingerprint);
  void write_rows(const Trial& trial);

  std::filesystem::path path_;
  const LoadedExperiment* loaded_;
  std::vector<Trial> trials_;
  Stream journal_;
  Stream runs_;
  Stream timing_;
};

}  // namespace leeway
