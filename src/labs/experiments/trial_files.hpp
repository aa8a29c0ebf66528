#pragma once

// Trials as files hold them: lines of JSON in a journal, and rows of runs.csv and timing.csv, one
// for each search in each iteration.

#include <string>

#include "labs/experiments/experiment.hpp"
#include "labs/experiments/trial.hpp"

namespace leeway {

struct StoredTrial {
  int iteration = 0;
  int level = 0;
  Cell start;
  Goal goal;
  int seed = 0;
  std::string discarded;
  /// For each search, in the order of `figure_keys`.
  std::vector<std::vector<Figure>> runs;
  /// In milliseconds.
  std::vector<double> timing;
};

std::string journal_line(const Trial& trial);

/// Reads a trial a line, and puts them in order. Throws InputError unless they suit the experiment.
std::vector<Trial> read_trials(std::string_view lines, const Experiment& experiment,
                               std::size_t levels);

std::string runs_header();
std::string runs_lines(const Experiment& experiment, const Trial& trial, const std::string& level);

std::string timing_header();
std::string timing_lines(const Experiment& experiment, const Trial& trial);

}  // namespace leeway
