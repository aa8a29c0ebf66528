#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "core/base/error.hpp"

namespace leeway {

/// Reads a whole file, or standard input for "-". Throws InputError.
std::string read_file(const std::string& path);

/// Throws InputError.
void write_file(const std::string& path, std::string_view content);

/// Throws InputError now if `write_file` would later. It leaves the file as it is.
void check_writable(const std::string& path);

/// Visits every file in a folder and the folders within it, in the byte order of their paths, but
/// not hidden ones. It holds only the names in the folders that it is in.
void walk_folder(const std::string& folder, const std::function<void(const std::string&)>& visit,
                 const std::function<void(const std::string&, const InputError&)>& report);

/// Throws InputError if writing `output` would overwrite `input`.
void refuse_overwrite(const std::string& output, const std::string& input);

/// How messages refer to a path.
std::string display_name(const std::string& path);

bool is_folder(const std::string& path);

/// Whether a word that names nothing built in should be tried as a path.
bool may_be_file(const std::string& name);

std::string stem_of(const std::string& path, const std::string& for_standard_input);

/// Hands a file's bytes to `read`. A fault gets the file's name in front.
auto with_file(const std::string& path, const auto& read) {
  try {
    return read(read_file(path));
  } catch (const InputError& error) {
    throw error.in_file(display_name(path));
  }
}

}  // namespace leeway
