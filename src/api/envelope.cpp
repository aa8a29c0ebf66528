#include "api/envelope.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <cstdint>
#include <format>
#include <memory>
#include <new>
#include <span>
#include <vector>

#include "base/decoding.hpp"
#include "base/error.hpp"
#include "base/text.hpp"

namespace leeway {
namespace {

using Bytes = std::vector<std::uint8_t>;

constexpr int envelope_version = 1;
constexpr std::size_t checksum_digits = 8;
constexpr std::string_view base64_digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

[[noreturn]] void refuse_damaged() {
  throw InputError("the link is damaged: some of its characters have been changed");
}

[[noreturn]] void refuse_cut_off(std::string_view detail = "") {
  throw InputError(std::format("the link is cut off{}; copy it again, all of it", detail));
}

std::string to_base64(std::span<const std::uint8_t> bytes) {
  std::string text;
  unsigned bits = 0;
  unsigned count = 0;
  for (const std::uint8_t byte : bytes) {
    bits = (bits << 8U) | byte;
    for (count += 8; count >= 6; count -= 6) text += base64_digits[(bits >> (count - 6)) & 63U];
  }
  if (count > 0) text += base64_digits[(bits << (6 - count)) & 63U];
  return text;
}

Bytes from_base64(std::string_view text) {
  Bytes bytes;
  std::size_t bits = 0;
  unsigned count = 0;
  for (const char digit : text) {
    const std::size_t value = base64_digits.find(digit);
    if (value == std::string_view::npos) refuse_damaged();
    bits = (bits << 6U) | value;
    for (count += 6; count >= 8; count -= 8) bytes.push_back((bits >> (count - 8)) & 255U);
  }
  return bytes;
}

std::string checksum_of(std::string_view body) {
  const Bytes bytes(body.begin(), body.end());
  return std::format("{:08x}", crc32_z(0, bytes.data(), bytes.size()));
}

Bytes deflated(std::string_view text) {
  const Bytes bytes(text.begin(), text.end());
  uLongf size = compressBound(bytes.size());
  Bytes packed(size);
  // The best level can take many seconds on a huge level, whose link is too long to share anyway.
  const int level = bytes.size() < 100'000 ? Z_BEST_COMPRESSION : Z_DEFAULT_COMPRESSION;
  if (compress2(packed.data(), &size, bytes.data(), bytes.size(), level) != Z_OK) {
    throw std::bad_alloc();
  }
  packed.resize(size);
  return packed;
}

std::string inflated(const Bytes& packed) {
  z_stream stream{.next_in = packed.data(), .avail_in = static_cast<uInt>(packed.size())};
  if (inflateInit(&stream) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, decltype(&inflateEnd)> closer(&stream, inflateEnd);

  std::string text;
  std::array<std::uint8_t, 16384> chunk{};
  for (int status = Z_OK; status != Z_STREAM_END;) {
    stream.next_out = chunk.data();
    stream.avail_out = chunk.size();
    status = inflate(&stream, Z_NO_FLUSH);
    if (status != Z_OK && status != Z_STREAM_END) refuse_damaged();
    text.append(chunk.begin(), chunk.end() - stream.avail_out);
    if (text.size() > max_file_bytes) {
      throw InputError(
          std::format("the link unpacks to more than the limit of {} MB", max_file_bytes >> 20U));
    }
  }
  return text;
}

/// Removes a number and the dot after it.
int take_number(std::string_view& sealed) {
  const std::size_t end = sealed.find_first_not_of("0123456789");
  if (end == std::string_view::npos) refuse_cut_off();
  const std::optional<int> number = parse_integer(sealed.substr(0, end));
  if (!number || sealed[end] != '.') throw InputError("this is not a Leeway link");
  sealed.remove_prefix(end + 1);
  return *number;
}

}  // namespace

std::string seal(std::string_view text) {
  const std::string body = to_base64(deflated(text));
  return std::format("v{}.{}.{}.{}", envelope_version, body.size(), body, checksum_of(body));
}

std::string unseal(std::string_view sealed) {
  if (sealed.empty()) refuse_cut_off();
  if (!sealed.starts_with('v')) throw InputError("this is not a Leeway link");
  sealed.remove_prefix(1);
  const int version = take_number(sealed);
  if (version > envelope_version)
    throw InputError("this link was made by a newer version of Leeway");
  if (version < 1) refuse_damaged();

  const std::size_t body_length = take_number(sealed);
  const std::size_t whole_length = body_length + 1 + checksum_digits;
  if (sealed.size() < whole_length) {
    const auto missing = static_cast<std::int64_t>(whole_length - sealed.size());
    refuse_cut_off(" by " + counted(missing, "character"));
  }
  const std::string_view body = sealed.substr(0, body_length);
  if (sealed.substr(body_length, 1 + checksum_digits) != "." + checksum_of(body)) refuse_damaged();
  return inflated(from_base64(body));
}

}  // namespace leeway
