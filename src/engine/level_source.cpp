#include "engine/level_source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "core/base/decoding.hpp"
#include "core/base/text.hpp"
#include "io/text/level_json.hpp"

namespace leeway {

FileFinder companions_in(const Json& request) {
  return [files = list_field(request, "companions")](const std::string& path) {
    const std::string wanted = to_lower(path);
    std::optional<std::string> text;
    std::ptrdiff_t longest_match = 0;
    for (const Json& file : files) {
      const std::string name = to_lower(text_field(file, "name"));
      const std::ptrdiff_t match =
          std::ranges::mismatch(std::views::reverse(name), std::views::reverse(wanted)).in1 -
          name.rbegin();
      if (file_name_of(name) != file_name_of(wanted) || match <= longest_match) continue;
      longest_match = match;
      text = text_field(file, "text");
    }
    return text;
  };
}

Reading reading_of(const Json& request) {
  return {.text = {.dialect = optional_text_field(request, "dialect"),
                   .legend = field(request, "legend")},
          .mapping = read_mapping(field(request, "mapping"))};
}

LevelSource::LevelSource(std::string_view bytes, const Reading& reading, const FileFinder& find) {
  if (const std::string text = decode_text(bytes); looks_like_map(text)) {
    map_ = std::make_unique<const MapFile>(text, reading.mapping, find);
  } else {
    texts_ = std::make_unique<const LevelSet>(bytes, reading.text);
  }
}

LevelFile LevelSource::read(int index) const {
  return map_ ? map_->read(index) : texts_->read(index);
}

Json LevelSource::read_json(int index, const std::string& file_name) const {
  const LevelFile file = read(index);
  const std::string room = map_ ? map_->name_of(index) : "";
  std::string name = size() > 1 ? fmt::format("{} #{}", file_name, index) : file_name;
  if (!room.empty() && room != file_name) name = fmt::format("{}: {}", file_name, room);
  Json json{{"level", level_json(name, file)}, {"warnings", file.warnings}, {"levels", size()}};
  if (!room.empty()) json["room"] = room;
  return json;
}

LevelSource levels_in(const Request& request) {
  return {request.file, reading_of(request.json), companions_in(request.json)};
}

}  // namespace leeway
