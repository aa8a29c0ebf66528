#pragma once

#include <filesystem>

#include "schema/comments.hpp"

namespace leeway::schema {

/// Writes requests.d.ts and results.d.ts, for the page and the npm package.
void write_command_types(const Comments& comments, const std::filesystem::path& folder);

}  // namespace leeway::schema
