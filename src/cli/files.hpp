#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace leeway {

/// Reads a whole file, or standard input for "-". Throws InputError.
std::string read_file(const std::string& path);

/// Throws InputError.
void write_file(const std::string& path, std::string_view content);

/// Writes to standard output at once. Throws InputError.
void write_output(std::string_view content);

/// Every file in a folder and the folders within it, in byte order, but not hidden ones.
/// Throws InputError.
std::vector<std::string> files_under(const std::string& folder);

/// Throws InputError if writing `output` would overwrite `input`.
void refuse_overwrite(const std::string& output, const std::string& input);

/// How messages refer to a path.
std::string display_name(const std::string& path);

}  // namespace leeway
