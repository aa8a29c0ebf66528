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

}  // namespace leeway
