#include "core/json/codec.hpp"

#include "core/base/warning.hpp"
#include "core/json/csv.hpp"
#include "core/json/heading.hpp"
#include "support/checks.hpp"
#include "support/generators.hpp"

namespace leeway::test {
namespace {

constexpr FileFormat parcel_format{.tag = "parcel", .version = 2};

enum class Postage : std::uint8_t { FirstClass, Slow };

struct Label {
  static constexpr bool flattened = true;

  std::string to;
  int number = 0;
};

struct Parcel {
  static constexpr std::string_view strict = "a parcel";

  Heading<parcel_format> heading;
  Postage postage = Postage::Slow;
  std::optional<Label> label;
  Bounded<1, 30> weight;
  std::optional<Number> price;
  Omittable<std::vector<int>> sizes;
  Warnings warnings;
};

struct ParcelRow {
  std::string name;
  std::optional<int> count;
  std::vector<std::string> notes;
};

Parcel parcel_of(const std::string& fields) {
  return from_json_text<Parcel>(R"({"leeway": "parcel", "version": 1, )" + fields + "}",
                                "a parcel");
}

ErrorCode code_of(const std::string& fields) {
  try {
    parcel_of(fields);
  } catch (const InputError& error) {
    return error.code();
  }
  throw std::logic_error("it was accepted");
}

TEST_CASE(
    "a struct's members are its fields, with groups flattened and empty omittables left out") {
  CHECK(
      to_json_text(Parcel{}) ==
      R"({"leeway":"parcel","version":2,"postage":"slow","weight":1,"price":null,"warnings":[]})");
  const Parcel full{.postage = Postage::FirstClass,
                    .label = Label{"Ann", 7},
                    .price = 2.5,
                    .warnings = {{WarningCode::CutShort, "late"}}};
  check_contains(to_json_text(full), R"("postage":"first_class","to":"Ann","number":7,"weight")");
  check_contains(to_json_text(full), R"("warnings":["late"],"warning_codes":["cut_short"])");
}

TEST_CASE("whatever is written reads back the same") {
  check_property([] {
    Parcel parcel{.postage = any_between(0, 1) == 0 ? Postage::Slow : Postage::FirstClass,
                  .weight = any_between(10, 300) / 10.0};
    if (any_between(0, 1) == 0) parcel.label = Label{any_level_text(), any_between(-9, 9)};
    if (any_between(0, 1) == 0) parcel.price = any_between(0, 999) / 7.0;
    if (any_between(0, 1) == 0) parcel.sizes = std::vector(any_between(0, 3), any_between(0, 9));
    parcel.warnings.resize(any_between(0, 2), {WarningCode::NoPlays, "none"});
    const std::string text = to_json_text(parcel);
    RC_ASSERT(to_json_text(from_json_text<Parcel>(text, "a parcel")) == text);
  });
}

TEST_CASE("a wrong field is named, and its fault has a code") {
  check_contains(refusal([] { parcel_of(R"("weight": 2)"); }), R"("postage" is missing)");
  check_contains(refusal([] { parcel_of(R"("postage": "slow", "sizes": ["a"])"); }), "sizes");
  check_contains(refusal([] { parcel_of(R"("postage": "slow", "weight": 31)"); }),
                 "weight must be");
  check_contains(refusal([] { parcel_of(R"("postage": "air")"); }), "use first_class or slow");
  CHECK(code_of(R"("postage": "air")") == ErrorCode::UnknownName);
  CHECK(code_of(R"("postage": "slow", "colour": 1)") == ErrorCode::UnknownName);
  CHECK(code_of(R"("postage": 1)") == ErrorCode::Invalid);
  CHECK(code_of(R"("postage": )") == ErrorCode::Syntax);
}

TEST_CASE("a newer file is refused for its version, and not for its new fields") {
  const auto read = [] {
    from_json_text<Parcel>(R"({"leeway": "parcel", "version": 3, "colour": 1})", "a parcel");
  };
  check_contains(refusal(read), "newer version");
}

TEST_CASE("a row's text stays text in a spreadsheet") {
  CHECK(csv_header<ParcelRow>() == "name,count,notes\n");
  CHECK(csv_line(ParcelRow{"=SUM(1,2)", {}, {"say \"hi\"", "b"}}) ==
        "\"'=SUM(1,2)\",,\"say \"\"hi\"\"; b\"\n");
}

}  // namespace
}  // namespace leeway::test
