#include "cli/check_row.hpp"

#include <array>

#include "base/text.hpp"

namespace leeway {
namespace {

struct Column {
  std::string_view name;
  /// Where its value is in a row.
  const char* pointer = nullptr;
};

constexpr std::array columns{
    Column{"file", "/file"},
    Column{"index", "/index"},
    Column{"status", "/status"},
    Column{"frames", "/frames"},
    Column{"expanded", "/expanded"},
    Column{"dialect", "/dialect"},
    Column{"physics", "/physics"},
    Column{"search", "/search"},
    Column{"start_col", "/start/col"},
    Column{"start_row", "/start/row"},
    Column{"goal_col", "/goal/col"},
    Column{"goal_row", "/goal/row"},
    Column{"blocked_col", "/blocking_jump/from/col"},
    Column{"blocked_row", "/blocking_jump/from/row"},
    Column{"too_high_px", "/blocking_jump/too_high_px"},
    Column{"too_far_px", "/blocking_jump/too_far_px"},
    Column{"reason", "/reason"},
    Column{"error", "/error"},
    Column{"assumptions", "/assumptions"},
    Column{"warnings", "/warnings"},
};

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

std::string csv_line(auto cell_of) {
  std::string line;
  for (const Column& column : columns) line.append(cell_of(column)).append(",");
  line.back() = '\n';
  return line;
}

}  // namespace

Json check_row(const std::string& file, int index, Json result) {
  for (const char* const key : {"optimal", "parameters", "inputs", "metrics"}) result.erase(key);
  if (field(result, "reached").is_object()) result["reached"].erase("runs");
  Json row{
      {"file", file}, {"index", index}, {"status", nullptr}, {"frames", nullptr}, {"expanded", 0}};
  row.update(result);
  return row;
}

std::string check_csv_header() {
  return csv_line([](const Column& column) { return column.name; });
}

std::string check_csv_line(const Json& row) {
  return csv_line([&](const Column& column) {
    const Json::json_pointer pointer(column.pointer);
    return row.contains(pointer) ? csv_cell(row.at(pointer)) : "";
  });
}

}  // namespace leeway
