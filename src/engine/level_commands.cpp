#include "engine/commands.hpp"
#include "engine/level_source.hpp"
#include "io/text/conversion.hpp"
#include "io/text/legend_file.hpp"
#include "io/text/level_json.hpp"

namespace leeway {
namespace {

std::string name_in(const Request& request) {
  return optional_text_field(request.json, "name").value_or("Untitled");
}

}  // namespace

Json read_level_file(const Request& request) {
  const LevelSource levels = levels_in(request);
  const bool has_index = !field(request.json, "index").is_null();
  return levels.read_json(has_index ? integer_field(request.json, "index") : 0, name_in(request));
}

Json read_own_level(const Request& request) {
  std::string text(request.file);
  const LevelHeader header = take_level_header(text);
  text.erase(0, text.find_first_not_of('\n'));
  const LevelFile file = read_stored_level(text, find_dialect("leeway"), header);
  return {
      {"level", level_json(name_in(request), file)}, {"warnings", file.warnings}, {"levels", 1}};
}

Json read_all_levels(const Request& request) {
  try {
    const LevelSource levels = levels_in(request);
    Json list = Json::array();
    for (int index = 0; index < levels.size(); ++index) {
      try {
        list.push_back(levels.read_json(index, name_in(request)));
      } catch (const InputError& error) {
        list.push_back({{"error", error.what()}});
      }
    }
    return {{"levels", list}};
  } catch (const NotALevel& error) {
    return {{"levels", Json::array()}, {"skipped", error.what()}};
  }
}

Json read_legend_file(const Request& request) {
  const LegendFile file = read_legend(request.file);
  return {{"legend", file.legend}, {"warnings", file.warnings}};
}

Json convert_level(const Request& request) {
  const LevelFile file = read_level_json(field(request.json, "level"));
  const std::optional<std::string> target = optional_text_field(request.json, "to");
  const Conversion conversion = convert(file, target ? *find_dialect(*target) : *file.dialect);
  return {{"text", conversion.text}, {"warnings", conversion.warnings}};
}

}  // namespace leeway
