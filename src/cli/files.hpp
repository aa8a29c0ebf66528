#pragma once

#include <string>
#include <string_view>

namespace leeway {

/// Reads a whole file, or standard input for "-". Throws InputError.
std::string read_file(const std::string& path);

/// Throws InputError.
void write_file(const std::string& path, std::string_view content);

/// Throws InputError if writing `output` would overwrite `input`.
void refuse_overwrite(const std::string& output, const std::string& input);

/// How messages refer to a path.
std::string display_name(const std::string& path);

}  // namespace leeway
