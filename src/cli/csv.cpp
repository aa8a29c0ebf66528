#include "cli/csv.hpp"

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

std::string joined_cells(std::span<const Column> columns, auto cell_of) {
  std::string line;
  for (const Column& column : columns) line.append(cell_of(column)).append(",");
  line.back() = '\n';
  return line;
}

}  // namespace

std::string csv_header(std::span<const Column> columns) {
  return joined_cells(columns, [](const Column& column) { return column.name; });
}

std::string csv_line(std::span<const Column> columns, const Json& row) {
  return joined_cells(columns, [&](const Column& column) {
    const Json::json_pointer pointer(column.pointer);
    return row.contains(pointer) ? csv_cell(row.at(pointer)) : "";
  });
}

}  // namespace leeway
