#include "engine/levels/read_level.hpp"

namespace leeway {

ReadLevel read_level_file(const LevelRequest& request) {
  return request.open().read(request.index.value_or(0), request.file_name());
}

ReadLevel read_own_level(const FileRequest& request) {
  std::string text(request.file.value);
  const LevelHeader header = take_level_header(text);
  text.erase(0, text.find_first_not_of('\n'));
  const LevelFile file = read_stored_level(text, find_dialect("leeway"), header);
  return {{request.name.value_or("Untitled"), file}, file.warnings, {file.dialect->name}};
}

ReadLevels read_all_levels(const LevelRequest& request) {
  ReadLevels read;
  try {
    const LevelSource levels = request.open();
    for (int index = 0; index < levels.size(); ++index) {
      try {
        read.levels.emplace_back(levels.read(index, request.file_name()));
      } catch (const InputError& error) {
        read.levels.emplace_back(bad_input(error));
      }
    }
  } catch (const NotALevel& error) {
    read.skipped = error.what();
  }
  return read;
}

LegendFile read_legend_file(const FileRequest& request) {
  return read_legend(request.file.value);
}

}  // namespace leeway
