#include "base/csv.hpp"

#include "base/text.hpp"

namespace leeway {
namespace {

/// Text that a spreadsheet would run as a formula gets an apostrophe in front.
std::string csv_text(std::string_view raw) {
  std::string text = printable(raw);
  const std::string_view content = trim_start(text);
  if (!content.empty() && std::string_view("=+-@").contains(content.front())) text.insert(0, "'");
  if (text.find_first_of(",;\"") == std::string::npos) return text;
  std::string quoted = "\"";
  for (const char character : text) quoted.append(character == '"' ? 2 : 1, character);
  return quoted + '"';
}

std::string csv_cell(const Json& value) {
  if (value.is_null()) return "";
  if (value.is_string()) return csv_text(value.get<std::string>());
  if (!value.is_array()) return dump_json(value);
  std::string joined;
  for (const Json& part : value) joined += (joined.empty() ? "" : "; ") + part.get<std::string>();
  return csv_text(joined);
}

}  // namespace

std::string csv_line(const Json& values) {
  std::string line;
  for (const Json& value : values) line.append(csv_cell(value)).append(",");
  line.back() = '\n';
  return line;
}

std::string csv_header(std::span<const Column> columns) {
  Json names = Json::array();
  for (const Column& column : columns) names.push_back(column.name);
  return csv_line(names);
}

std::string csv_line(std::span<const Column> columns, const Json& row) {
  Json values = Json::array();
  for (const Column& column : columns) {
    const Json::json_pointer pointer(column.pointer);
    values.push_back(row.contains(pointer) ? row.at(pointer) : Json());
  }
  return csv_line(values);
}

}  // namespace leeway
