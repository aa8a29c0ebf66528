#include "core/json/csv.hpp"

#include "core/base/text.hpp"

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

std::string csv_cell(const Json& value, const std::string& key) {
  const JsonKind kind = kind_of(value);
  if (kind == JsonKind::Null) return "";
  if (kind == JsonKind::Text) return csv_text(as_text(value, key));
  if (kind != JsonKind::List) return dump_json(value);
  std::string joined;
  for (const Json& part : list_elements(value, key)) {
    joined += (joined.empty() ? "" : "; ") + as_text(part, key);
  }
  return csv_text(joined);
}

std::string line_of(const Json& row, auto cell_of) {
  std::string line;
  for (const auto& [key, value] : object_entries(row, "row")) {
    line.append(cell_of(value, key)).append(",");
  }
  if (!line.empty()) line.pop_back();
  return line + '\n';
}

}  // namespace

std::string csv_of_keys(const Json& row) {
  return line_of(row, [](const Json& /*value*/, const std::string& key) { return key; });
}

std::string joined_csv(std::string left, std::string_view right) {
  left.back() = ',';
  return left.append(right);
}

std::string csv_of_values(const Json& row) {
  return line_of(row, csv_cell);
}

}  // namespace leeway
