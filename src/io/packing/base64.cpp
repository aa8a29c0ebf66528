#include "io/packing/base64.hpp"

#include <algorithm>
#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>

namespace leeway {
namespace {

namespace coding = boost::archive::iterators;

using Encoder = coding::base64_from_binary<coding::transform_width<const std::uint8_t*, 6, 8>>;
using Decoder = coding::transform_width<coding::binary_from_base64<const char*>, 8, 6>;

}  // namespace

std::string to_base64(std::span<const std::uint8_t> bytes) {
  std::string text(Encoder(bytes.data()), Encoder(bytes.data() + bytes.size()));
  std::ranges::replace(text, '+', '-');
  std::ranges::replace(text, '/', '_');
  return text;
}

std::optional<Bytes> from_base64(std::string_view text) {
  std::string digits(text);
  std::erase_if(digits, [](char digit) { return std::string_view("= \t\r\n").contains(digit); });
  std::ranges::replace(digits, '-', '+');
  std::ranges::replace(digits, '_', '/');
  // One byte too many is decoded, so that every digit is read.
  Bytes bytes(digits.size() * 3 / 4 + 1);
  digits += "AA";
  try {
    std::copy_n(Decoder(digits.c_str()), bytes.size(), bytes.begin());
  } catch (const coding::dataflow_exception&) {
    return std::nullopt;
  }
  bytes.pop_back();
  return bytes;
}

}  // namespace leeway
