#include <format>

#include "api/commands.hpp"
#include "formats/conversion.hpp"
#include "formats/legend_file.hpp"
#include "formats/level_json.hpp"

namespace leeway {
namespace {

std::string name_in(const Request& request) {
  return optional_text_field(request.json, "name").value_or("Untitled");
}

}  // namespace

ReadingOptions reading_options(const Json& request) {
  return {.dialect = optional_text_field(request, "dialect"), .legend = field(request, "legend")};
}

Json level_in_set(const LevelSet& levels, int index, const std::string& name) {
  const LevelFile file = levels.read(index);
  const std::string numbered = levels.size() > 1 ? std::format("{} #{}", name, index) : name;
  return {{"level", level_json(numbered, file)},
          {"warnings", file.warnings},
          {"levels", levels.size()}};
}

Json read_level_file(const Request& request) {
  const LevelSet levels(request.file, reading_options(request.json));
  const bool has_index = !field(request.json, "index").is_null();
  return level_in_set(levels, has_index ? integer_field(request.json, "index") : 0,
                      name_in(request));
}

Json read_all_levels(const Request& request) {
  try {
    const LevelSet levels(request.file, reading_options(request.json));
    Json list = Json::array();
    for (int index = 0; index < levels.size(); ++index) {
      try {
        list.push_back(level_in_set(levels, index, name_in(request)));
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
