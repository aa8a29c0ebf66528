#pragma once

#include "io/text/named_level.hpp"

namespace leeway {

/// One of the levels in levels/, by its file's stem. Throws InputError.
NamedLevel bundled_level(std::string_view name);

}  // namespace leeway
