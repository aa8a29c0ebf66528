#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace leeway {

/// The command line as typed. The engine checks the values, so that it words every error.
struct Options {
  std::string command;
  std::string level_path;
  /// The files and folders of a batch or an experiment.
  std::vector<std::string> paths;
  /// A built-in one's name, or a file.
  std::string experiment = "thesis";
  /// Where an experiment or a tuning leaves its results.
  std::string out;
  std::optional<std::string> iterations;
  std::optional<std::string> generations;
  std::optional<std::string> runs;
  std::optional<std::string> replay_path;

  std::optional<std::string> dialect;
  std::optional<std::string> legend;
  std::optional<std::string> mapping;
  /// Which level of a file that holds several.
  std::optional<int> index;
  std::optional<std::string> physics;
  std::optional<std::string> start;
  std::optional<std::string> goal;
  std::vector<std::string> searches;
  std::vector<std::string> settings;
  std::optional<std::string> timing_error;
  std::optional<std::string> seed;
  std::optional<std::string> budget;
  std::optional<std::string> frames;
  std::optional<std::string> ghosts;
  std::optional<std::string> min_clear;
  std::optional<std::string> min_window;
  /// The files of plays for a heat map, those to compare routes with, and the styles to simulate.
  std::vector<std::string> heat_paths;
  std::vector<std::string> held_out_paths;
  std::vector<std::string> styles;
  std::optional<std::string> plays;
  std::vector<std::string> skills;
  std::optional<std::string> difficulty;
  std::optional<std::string> blocks;
  std::optional<std::string> heat_weight;
  /// Each a level and a replay of it.
  std::vector<std::pair<std::string, std::string>> play_paths;
  std::optional<std::string> effort;
  std::string model_path;
  std::optional<std::string> method;
  int count = 1;
  bool skips_warm_up = false;
  int jobs = 1;

  bool wants_json = false;
  bool wants_csv = false;
  bool omits_header = false;
  bool is_strict = false;
  bool rates_one_skill = false;
  std::optional<std::string> target_dialect;
  std::optional<std::string> text_out;
  std::optional<std::string> mapping_out;
  std::optional<std::string> replay_out;
  std::optional<std::string> guide_out;
  std::optional<std::string> svg_out;
  std::optional<std::string> trace_out;
  std::optional<std::string> step;
  std::optional<std::string> caption;
  std::string base_url = "http://127.0.0.1:4173/";
};

/// Empty if it has printed the help or the version. Throws InputError for wrong usage.
std::optional<Options> parse_options(int argc, char** argv);

}  // namespace leeway
