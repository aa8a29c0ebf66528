#pragma once

#include <variant>

#include "engine/common/bad_input.hpp"
#include "engine/levels/level_source.hpp"
#include "io/text/legend_file.hpp"

namespace leeway {

/// The bytes of a file, which travel beside a request's JSON.
using FileBytes = Unlisted<std::string_view>;

struct FileRequest {
  FileBytes file;
  /// What to call the content, unless it names itself.
  std::optional<std::string> name;
};

struct LevelRequest {
  static constexpr bool flattened = true;

  FileBytes file;
  std::optional<std::string> name;
  Reading reading;
  std::vector<Companion> companions;
  /// Which level or room, from 0.
  std::optional<int> index;

  [[nodiscard]] LevelSource open() const { return {file.value, reading, finder_among(companions)}; }
  [[nodiscard]] std::string file_name() const { return name.value_or("Untitled"); }
};

ReadLevel read_level_file(const LevelRequest& request);

/// The same for one tidy level in Leeway's format, without the weight of the readers that guess.
ReadLevel read_own_level(const FileRequest& request);

struct ReadLevels {
  std::vector<std::variant<ReadLevel, BadInput>> levels;
  /// Why a file that is plainly something else has none.
  Omittable<std::string> skipped;
};

ReadLevels read_all_levels(const LevelRequest& request);

LegendFile read_legend_file(const FileRequest& request);

}  // namespace leeway
