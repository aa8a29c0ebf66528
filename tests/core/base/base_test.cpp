#include <cmath>
#include <nlohmann/json.hpp>

#include "core/base/decoding.hpp"
#include "core/base/geometry.hpp"
#include "core/base/parameter.hpp"
#include "core/base/random.hpp"
#include "core/base/text.hpp"
#include "core/json/json.hpp"
#include "support/checks.hpp"
#include "support/generators.hpp"

namespace leeway::test {
namespace {

using namespace std::string_literals;

TEST_CASE("only whole, finite, decimal numbers parse") {
  CHECK(parse_number("0.25") == 0.25);
  CHECK(parse_number("-1e3") == -1000);
  for (const char* text : {"", "-", "1,5", "1 ", "inf", "nan", "0x10", "1e999", "1.2.3", "4px"}) {
    CHECK_MESSAGE(!parse_number(text), text);
  }
  CHECK(parse_integer("12.0") == 12);
  CHECK(!parse_integer("12.5"));
  CHECK(!parse_integer("3000000000"));
}

TEST_CASE("every character survives UTF-8") {
  check_property([] {
    const auto character = static_cast<char32_t>(any_between(0, 1 << any_between(1, 20)));
    RC_PRE(character < 0xD800U || character > 0xDFFFU);
    std::string text;
    append_character(text, character);
    std::string_view rest = text;
    RC_ASSERT(take_character(rest) == character && rest.empty());
  });
}

TEST_CASE("text for messages has no control characters and is cut between characters") {
  CHECK(printable("a\x1b[31m\n\xff") == "a\uFFFD[31m\uFFFD\uFFFD");
  CHECK(shortened("ééé", 2) == "éé…");
  CHECK(with_commas(-1234567) == "-1,234,567");
  CHECK(counted(1, "tile") == "1 tile");
}

TEST_CASE("text decodes alike from every encoding and line ending") {
  const std::string wanted = "-X\n\U0001F600\n";
  CHECK(decode_text("\xEF\xBB\xBF-X\r\n\U0001F600\r") == wanted);
  CHECK(decode_text("\xFF\xFE-\0X\0\r\0\n\0\x3D\xD8\x00\xDE\n\0"s) == wanted);
  CHECK(decode_text("\0-\0X\0\n\xD8\x3D\xDE\x00\0\n"s) == wanted);
  CHECK(decode_text("-\0\0\0X\0\0\0\n\0\0\0\x00\xF6\x01\0\n\0\0\0"s) == wanted);
}

TEST_CASE("half a character at the end of UTF-16 is left out") {
  CHECK(decode_text("\xFF\xFE-\0X\0\n\0x"s) == "-X\n");
}

TEST_CASE("converting to UTF-8 changes nothing but the encoding") {
  CHECK(to_utf8("a\0\xA0\0\r\0\n\0"s) == "a\u00A0\r\n");
  CHECK(to_utf8("a\u00A0\r\n") == "a\u00A0\r\n");
}

TEST_CASE("Unicode's line breaks end a line, but not inside JSON's strings") {
  CHECK(decode_text("-X\u2028XX\u0085") == "-X\nXX\n");
  const std::string caption = "a\"\u2028b\u0085\\";
  CHECK(parse_json(decode_text("[" + dump_json(caption) + ",\u2028 1]")) == Json{caption, 1});
}

TEST_CASE("binary and oversized files are refused by kind") {
  check_contains(refusal([] { decode_text("\x89PNG\r\n"); }), "a PNG picture");
  check_contains(refusal([] { decode_text("abc\x01\x02"); }), "binary");
  check_contains(refusal([] { check_file_size(max_file_bytes + 1); }), "limit of 32 MB");
  CHECK(refusal([] { check_file_size(max_file_bytes); }) == "accepted");
}

TEST_CASE("a parameter names itself and its range when a value is wrong") {
  const Parameter skip{.key = "skip", .kind = Parameter::Kind::Integer, .min = 1, .max = 60};
  CHECK(skip.parse(" 60 ") == 60);
  for (const char* text : {"0", "61", "1.5", "six", ""}) {
    check_contains(refusal([&] { return skip.parse(text); }),
                   "skip must be a whole number from 1 to 60");
  }
}

TEST_CASE("the portable logarithm agrees with the library's") {
  check_property([] {
    const double value = std::ldexp(any_between(1, 1'000'000), any_between(-80, 20));
    RC_ASSERT(std::abs(portable_log(value) - std::log(value)) < 1e-13);
  });
}

TEST_CASE("normal draws have the normal's mean, spread and tails") {
  constexpr int draws = 200'000;
  Random random(7, 0);
  double sum = 0;
  double squares = 0;
  double past_two = 0;
  for (int draw = 0; draw < draws; ++draw) {
    const double value = random.normal();
    sum += value;
    squares += value * value;
    past_two += std::abs(value) > 2 ? 1 : 0;
  }
  CHECK(std::abs(sum / draws) < 0.01);
  CHECK(std::abs(squares / draws - 1) < 0.01);
  CHECK(std::abs(past_two / draws - 0.0455) < 0.002);
}

TEST_CASE("seeds and tasks give separate streams") {
  CHECK(Random(0, 1).next() == Random(0, 1).next());
  CHECK(Random(0, 1).next() != Random(1, 0).next());
  CHECK(Random(0, 1).next() != Random(0, 2).next());
}

TEST_CASE("simplifying a path keeps its ends and its corners") {
  const std::vector<Point> path{{0, 0}, {1, 0}, {2, 0}, {2, 1}, {2, 2}};
  CHECK(simplify(path, 0.01, 10) == std::vector<Point>{{0, 0}, {2, 0}, {2, 2}});
}

}  // namespace
}  // namespace leeway::test
