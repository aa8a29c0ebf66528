#include "cli/files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <system_error>

#include "base/decoding.hpp"
#include "base/error.hpp"

namespace leeway {
namespace {

std::string system_reason() {
  return std::generic_category().message(errno);
}

/// Stops at the size limit, so that an endless stream is refused too.
std::string read_stream(std::istream& stream) {
  std::string content;
  std::array<char, 65536> chunk{};
  while (stream.read(chunk.data(), chunk.size()) || stream.gcount() > 0) {
    content.append(chunk.data(), stream.gcount());
    check_file_size(content.size());
  }
  if (stream.bad()) throw InputError("cannot be read: " + system_reason());
  return content;
}

}  // namespace

std::string read_file(const std::string& path) {
  if (path == "-") return read_stream(std::cin);
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored))
    throw InputError("this is a folder, not a file");
  std::ifstream stream(path, std::ios::binary);
  if (!stream) throw InputError("cannot be opened: " + system_reason());
  return read_stream(stream);
}

void write_file(const std::string& path, std::string_view content) {
  std::ofstream stream(path, std::ios::binary);
  stream << content;
  stream.close();
  if (!stream) throw InputError("cannot be written: " + system_reason()).in_file(path);
}

void write_output(std::string_view content) {
  if (!(std::cout << content).flush()) throw InputError("standard output cannot be written");
}

std::vector<std::string> files_under(const std::string& folder) {
  namespace fs = std::filesystem;
  std::vector<std::string> files;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, error); !error && entry != fs::end(entry);
       entry.increment(error)) {
    std::error_code ignored;
    if (entry->path().filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file(ignored)) {
      files.push_back(entry->path().string());
    }
  }
  if (error) throw InputError("the folder cannot be read: " + error.message());
  std::ranges::sort(files);
  return files;
}

void refuse_overwrite(const std::string& output, const std::string& input) {
  std::error_code ignored;
  if (std::filesystem::equivalent(output, input, ignored)) {
    throw InputError("this is an input, and will not be overwritten").in_file(output);
  }
}

std::string display_name(const std::string& path) {
  return path == "-" ? "standard input" : path;
}

}  // namespace leeway
