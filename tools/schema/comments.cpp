#include "schema/comments.hpp"

#include <fstream>
#include <regex>
#include <utility>

namespace leeway::schema {

Comments::Comments(const std::filesystem::path& folder) {
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.path().extension() == ".hpp") read(entry.path());
  }
}

// It relies on clang-format's layout: a type begins its line, and members are indented once.
void Comments::read(const std::filesystem::path& header) {
  static const std::regex type_line(R"((?:struct|enum class) (\w+).*\{)");
  static const std::regex member_line(R"(  (?:[^=]*? )?(\w+)(?: = .*|\{.*\})?[;,](?: +//.*)?)");
  constexpr std::string_view comment_start = "  /// ";
  std::ifstream stream(header);
  std::string type;
  std::string comment;
  std::smatch match;
  for (std::string line; std::getline(stream, line);) {
    if (line.starts_with(comment_start)) {
      comment += (comment.empty() ? "" : " ") + line.substr(comment_start.size());
      continue;
    }
    const std::string above = std::exchange(comment, "");
    if (std::regex_match(line, match, type_line)) {
      type = match[1];
    } else if (!above.empty() && std::regex_match(line, match, member_line)) {
      comments_[type + "::" + match[1].str()] = above;
    }
  }
}

std::string Comments::of(const Shape& owner, const Field& field) const {
  const auto found = comments_.find(owner.name + "::" + field.member);
  return found == comments_.end() ? "" : found->second;
}

}  // namespace leeway::schema
