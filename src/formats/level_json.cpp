#include "formats/level_json.hpp"

#include <algorithm>

#include "base/error.hpp"

namespace leeway {
namespace {

/// Files written by hand may list the lines.
std::string lines_field(const Json& level, const std::string& key) {
  if (!field(level, key).is_array()) return text_field(level, key);
  std::string text;
  for (const Json& line : list_field(level, key)) {
    if (!line.is_string()) throw InputError("each row in the field \"" + key + "\" must be text");
    text += line.get<std::string>() + '\n';
  }
  return text;
}

}  // namespace

LevelFile read_level_json(const Json& level) {
  std::string header = field(level, "header").is_null() ? "" : lines_field(level, "header");
  const std::string text = lines_field(level, "text");
  const Json& legend = field(level, "legend");
  const DialectPtr dialect = legend.is_null() ? find_dialect(text_field(level, "dialect"))
                                              : std::make_shared<const Dialect>(legend);
  return read_stored_level(text, dialect, take_level_header(header));
}

Json level_json(const std::string& name, const LevelFile& file) {
  Json json{{"name", name}, {"dialect", file.dialect->name}, {"text", file.text}};
  if (file.dialect->has_header()) json["header"] = write_level_header(file.header);
  if (!std::ranges::contains(all_dialects(), file.dialect)) json["legend"] = file.dialect->file;
  return json;
}

}  // namespace leeway
