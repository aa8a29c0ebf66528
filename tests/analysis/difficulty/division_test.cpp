#include "analysis/difficulty/division.hpp"

#include "support/checks.hpp"
#include "support/fixtures.hpp"

namespace leeway::test {
namespace {

std::vector<PlacedStretch> parts_of(const std::string& text, std::string_view physics = "nes") {
  RatingMemo memo;
  return Division(game_of(course_of(text), physics), {}, memo).finish();
}

TEST_CASE("the stretches cover a level, and none is cut over a gap") {
  std::string floor(12, 'X');
  for (const int ledge : {9, 14, 11, 16, 10, 20}) floor += "----" + std::string(ledge, 'X');
  const std::vector<PlacedStretch> parts = parts_of(flat_level(floor));
  REQUIRE(parts.size() > 3);
  CHECK_FALSE(parts.front().work->stretch.first_col);
  CHECK_FALSE(parts.back().work->stretch.end_col);
  for (std::size_t next = 1; next < parts.size(); ++next) {
    const int cut = parts[next].work->stretch.first_col.value() + parts[next].cols;
    CHECK(cut == parts[next - 1].work->stretch.end_col.value() + parts[next - 1].cols);
    CHECK(floor[cut] == 'X');
  }
}

TEST_CASE("a level that is not solved is one stretch") {
  const std::string ground(50, 'X');
  CHECK(parts_of(flat_level(ground + "--" + ground)).size() > 1);
  CHECK(parts_of(flat_level(ground + std::string(20, '-') + ground)).size() == 1);
}

TEST_CASE("a key is carried, so its level is one stretch") {
  const auto level = [](char tile) {
    std::string standing(100, '-');
    standing[1] = 'M';
    standing[10] = tile;
    return "Leeway level, version 1\n\n" + flat_level(std::string(100, 'X'), standing);
  };
  CHECK(parts_of(level('-')).size() > 1);
  CHECK(parts_of(level('a')).size() == 1);
}

}  // namespace
}  // namespace leeway::test
