#pragma once

#include <string>
#include <string_view>

namespace leeway {

/// Says what a text that holds no level looks like instead, for an error message.
std::string describe_non_level(std::string_view text);

}  // namespace leeway
