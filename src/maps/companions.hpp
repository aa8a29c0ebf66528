#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.hpp"

namespace leeway {

/// The content of a file that a map refers to, by its path from the map's folder. Empty if there
/// is no such file.
using FileFinder = std::function<std::optional<std::string>(const std::string& path)>;

/// The last part of a path, with either kind of slash.
std::string_view file_name_of(std::string_view path);
std::string_view stem_in(std::string_view path);

/// The tilesets, templates and rooms that a map keeps in other files. Each is read once.
class Companions {
 public:
  explicit Companions(FileFinder find) : find_(std::move(find)) {}

  /// As JSON, even if it is in XML. Null if it is missing. Throws InputError, naming the file.
  const Json& open(std::string_view path);

  [[nodiscard]] const std::vector<std::string>& missing() const { return missing_; }

 private:
  FileFinder find_;
  std::map<std::string, Json> opened_;
  std::vector<std::string> missing_;
  std::size_t bytes_ = 0;
};

/// A file of Tiled's or LDtk's, already decoded, as JSON. Throws InputError.
Json parse_editor_file(std::string_view text);

}  // namespace leeway
