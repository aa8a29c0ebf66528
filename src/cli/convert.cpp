#include "cli/convert.hpp"

#include <algorithm>

#include "cli/files.hpp"
#include "cli/level_files.hpp"
#include "cli/requests.hpp"
#include "cli/terminal.hpp"
#include "io/text/conversion.hpp"

namespace leeway {

Report convert_file(const Options& options) {
  const Reading reading = load_reading(options);
  const DialectPtr target =
      options.target_dialect ? find_dialect(*options.target_dialect) : nullptr;
  std::string text;
  Json warnings = Json::array();
  // A long list of levels repeats its warnings.
  const auto add_warnings = [&](const std::vector<std::string>& more) {
    constexpr std::size_t most_warnings = 50;
    for (const std::string& warning : more) {
      const bool is_new = !std::ranges::contains(warnings, Json(warning));
      if (is_new && warnings.size() < most_warnings) warnings.push_back(warning);
    }
  };
  try {
    const auto levels = open_levels(options.level_path, reading);
    for (int index = options.index.value_or(0); index <= options.index.value_or(levels->size() - 1);
         ++index) {
      const LevelFile file = levels->read(index);
      const Conversion conversion = convert(file, target ? *target : *file.dialect);
      text += (text.empty() ? "" : "\n") + conversion.text;
      add_warnings(file.warnings);
      add_warnings(conversion.warnings);
    }
  } catch (const InputError& error) {
    throw error.in_file(display_name(options.level_path));
  }
  warn(warnings);
  if (options.text_out) write_file(*options.text_out, text);
  return {.json = {{"text", text}, {"warnings", warnings}},
          .summary = options.text_out ? "" : text};
}

}  // namespace leeway
