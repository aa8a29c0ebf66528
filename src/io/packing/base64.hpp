#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace leeway {

using Bytes = std::vector<std::uint8_t>;

/// With the digits that are safe in a URL, and no padding.
std::string to_base64(std::span<const std::uint8_t> bytes);

/// Reads either set of digits, and passes over padding and white space. Empty if it is not base64.
std::optional<Bytes> from_base64(std::string_view text);

}  // namespace leeway
