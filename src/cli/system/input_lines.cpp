#include "cli/system/input_lines.hpp"

#include <cstdio>
#include <utility>

#include "cli/system/files.hpp"
#include "core/base/decoding.hpp"
#include "core/base/text.hpp"

namespace leeway {
namespace {

/// UTF-16 or UTF-32 is a saved file rather than one side of a conversation, so it can be read
/// whole.
void visit_wide_lines(const std::string& opening, const std::function<void(std::string)>& visit) {
  const std::string decoded = decode_text(opening + read_file("-"));
  for (std::string_view rest = decoded; !rest.empty();) visit(std::string(take_line(rest)));
}

}  // namespace

void for_each_input_line(const std::function<void(std::string)>& visit) {
  std::string line;
  bool is_first_line = true;
  bool is_dropping = false;
  // NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread reads.
  for (int byte = 0; (byte = getchar_unlocked()) != EOF;) {
    if (byte == '\n' || byte == '\r') {
      visit(std::exchange(line, ""));
      is_first_line = is_dropping = false;
    } else if (!is_dropping) {
      line.push_back(static_cast<char>(byte));
      if (is_first_line && line.size() == 4 && !is_utf8(line)) {
        visit_wide_lines(line, visit);
        return;
      }
      is_dropping = line.size() > max_file_bytes;
      if (is_dropping) visit(std::exchange(line, ""));
    }
  }
  visit(std::move(line));
}

}  // namespace leeway
