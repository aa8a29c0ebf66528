#include "io/text/named_level.hpp"

#include <algorithm>

#include "core/base/error.hpp"

namespace leeway {
namespace {

std::string joined(const Lines& lines) {
  if (const auto* const whole = std::get_if<std::string>(&lines)) return *whole;
  std::string text;
  for (const std::string& line : std::get<std::vector<std::string>>(lines)) text += line + '\n';
  return text;
}

DialectPtr dialect_of(const GivenLevel& given) {
  if (given.legend.json) return std::make_shared<const Dialect>(*given.legend.json);
  if (!given.dialect) throw InputError(R"(the field "dialect" is missing)");
  return find_dialect(*given.dialect);
}

}  // namespace

NamedLevel Stored<NamedLevel>::read(const GivenLevel& given) {
  std::string header = given.header ? joined(*given.header) : "";
  const DialectPtr dialect = dialect_of(given);
  return {.name = given.name.value_or("Untitled"),
          .file = read_stored_level(joined(given.text), dialect, take_level_header(header))};
}

LevelText Stored<NamedLevel>::write(const NamedLevel& level) {
  const LevelFile& file = level.file;
  LevelText stored{.name = level.name, .dialect = file.dialect->name, .text = file.text};
  if (file.dialect->has_header()) stored.header = write_level_header(file.header);
  if (!std::ranges::contains(all_dialects(), file.dialect)) {
    stored.legend = Legend{file.dialect->file};
  }
  return stored;
}

}  // namespace leeway
