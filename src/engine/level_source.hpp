#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/request.hpp"
#include "io/maps/map_file.hpp"
#include "io/text/level_set.hpp"

namespace leeway {

/// What a request says of how to read a file.
struct Reading {
  ReadingOptions text;
  Mapping mapping;
};

/// From "dialect", "legend" and "mapping". Throws InputError.
Reading reading_of(const Json& request);

/// Finds a map's other files among a request's "companions", each a {"name", "text"}. A name need
/// only end as the path does, since a browser is seldom told of folders.
FileFinder companions_in(const Json& request);

/// The levels of any file: text, JSON, or an editor's map. Any number of threads may ask at once.
class LevelSource {
 public:
  /// Throws NotALevel, or InputError for a fault that spoils the whole file.
  LevelSource(std::string_view bytes, const Reading& reading, const FileFinder& find = {});

  [[nodiscard]] int size() const { return map_ ? map_->size() : texts_->size(); }
  /// Null unless the file is a map.
  [[nodiscard]] const MapFile* map() const { return map_.get(); }

  /// Throws InputError.
  [[nodiscard]] LevelFile read(int index) const;
  /// {"level", "warnings", "levels"}, and "room" if it has a name. Throws InputError.
  [[nodiscard]] Json read_json(int index, const std::string& file_name) const;

 private:
  std::unique_ptr<const LevelSet> texts_;
  std::unique_ptr<const MapFile> map_;
};

/// The levels of a request's file, with its reading and any "companions". Throws as above.
LevelSource levels_in(const Request& request);

}  // namespace leeway
