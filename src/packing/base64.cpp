#include "packing/base64.hpp"

namespace leeway {
namespace {

constexpr std::string_view digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

std::size_t value_of(char digit) {
  if (digit == '+') return 62;
  return digit == '/' ? 63 : digits.find(digit);
}

}  // namespace

std::string to_base64(std::span<const std::uint8_t> bytes) {
  std::string text;
  unsigned bits = 0;
  unsigned count = 0;
  for (const std::uint8_t byte : bytes) {
    bits = (bits << 8U) | byte;
    for (count += 8; count >= 6; count -= 6) text += digits[(bits >> (count - 6)) & 63U];
  }
  if (count > 0) text += digits[(bits << (6 - count)) & 63U];
  return text;
}

std::optional<Bytes> from_base64(std::string_view text) {
  Bytes bytes;
  std::size_t bits = 0;
  unsigned count = 0;
  for (const char digit : text) {
    if (std::string_view("= \t\r\n").contains(digit)) continue;
    const std::size_t value = value_of(digit);
    if (value == std::string_view::npos) return std::nullopt;
    bits = (bits << 6U) | value;
    for (count += 6; count >= 8; count -= 8) bytes.push_back((bits >> (count - 8)) & 255U);
  }
  return bytes;
}

}  // namespace leeway
