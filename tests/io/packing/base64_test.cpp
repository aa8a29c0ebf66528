#include "io/packing/base64.hpp"

#include <doctest/doctest.h>

#include "support/generators.hpp"

namespace leeway::test {
namespace {

TEST_CASE("any bytes come back from Base64, and a wrong digit anywhere is refused") {
  check_property([] {
    Bytes bytes(any_between(0, 9));
    for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(any_between(0, 255));
    std::string text = to_base64(bytes);
    RC_ASSERT(from_base64(text) == bytes);
    text.insert(any_between(0, static_cast<int>(text.size())), "!");
    RC_ASSERT(!from_base64(text));
  });
}

TEST_CASE("Base64 is written for links, and read in either alphabet") {
  const Bytes bytes{0xFB, 0xFF};
  CHECK(to_base64(bytes) == "-_8");
  CHECK(from_base64("+/\n8=") == bytes);
}

}  // namespace
}  // namespace leeway::test
