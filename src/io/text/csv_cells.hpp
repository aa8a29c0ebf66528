#pragma once

// The cells of a table as a spreadsheet saves it.

#include <string>
#include <string_view>
#include <vector>

namespace leeway {

/// Takes a spreadsheet's line "sep=;" from the text. 0 if it has none.
char take_stated_separator(std::string_view& text);

/// Whichever of a comma, a semicolon and a tab the text has most of.
char commonest_separator(std::string_view text);

/// Without their quotation marks, and the spaces around them.
std::vector<std::string> csv_cells(const std::string& line, char separator);

}  // namespace leeway
