#pragma once

#include "io/text/conversion.hpp"
#include "io/text/named_level.hpp"

namespace leeway {

struct ConvertRequest {
  NamedLevel level;
  /// A dialect. By default it is the level's own.
  std::optional<std::string> to;
};

inline Conversion convert_level(const ConvertRequest& request) {
  const LevelFile& file = request.level.file;
  return convert(file, request.to ? *find_dialect(*request.to) : *file.dialect);
}

}  // namespace leeway
