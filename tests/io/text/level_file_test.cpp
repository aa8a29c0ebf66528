#include "io/text/endpoints.hpp"
#include "io/text/level_set.hpp"
#include "support/checks.hpp"
#include "support/fixtures.hpp"
#include "support/generators.hpp"

namespace leeway::test {
namespace {

std::string with_each_line(std::string_view text, std::string_view before, std::string_view after) {
  std::string changed(before);
  for (const char character : text) {
    changed +=
        character == '\n' ? std::string(after) + std::string(before) : std::string{character};
  }
  return changed;
}

std::string as_utf16(std::string_view ascii) {
  std::string wide = "\xFF\xFE";
  for (const char character : ascii) wide += {character, '\0'};
  return wide;
}

std::string refusal_of(std::string_view bytes) {
  return refusal([&] { read_level(bytes); });
}

std::string flat_level(int width, int height) {
  std::string text;
  for (int row = 1; row < height; ++row) text += std::string(width, '-') + '\n';
  return text + std::string(width, 'X');
}

TEST_CASE("each character of the VGLC's legend has its tile") {
  const LevelFile file = read_level("-oEx------\nXS?Q<>[]Bb\n");
  for (int col = 0; col < 10; ++col) CHECK(file.level->has_footing({col, 0}));
  CHECK(file.level->at({1, 0}) == Tile::Coin);
  check_contains(file.warnings.at(0).message, "path mark");
  CHECK(file.level->spawns().size() == 2);
}

TEST_CASE("a file as people save it gives the clean file's level") {
  check_property([] {
    const std::string clean = any_level_text();
    const std::vector<std::string> variants{
        with_each_line(clean, "", "\r\n"),
        with_each_line(clean, "", " \t \n"),
        with_each_line(clean, "    ", "\n"),
        with_each_line(clean, "", "\n\n"),
        as_utf16(with_each_line(clean, "", "\r\n")),
        "\xEF\xBB\xBF" + clean,
        "\n\n" + clean + "\n\n",
        "My first level\n\n" + clean,
        "# World 1-1, by me, third try\n" + clean,
        "Here it is:\n```text\n" + clean + "```\nHave fun with this one!",
        clean.substr(0, clean.size() - 1),
    };
    for (const std::string& variant : variants) RC_ASSERT(read_level(variant).text == clean);
  });
}

TEST_CASE("any bytes give a level or a message") {
  check_property([] {
    std::string text = any_level_text();
    for (int change = any_between(1, 12); change > 0; --change) {
      const char byte = any_between(0, 1) == 0 ? '\n' : static_cast<char>(any_between(0, 255));
      text.insert(any_between(0, static_cast<int>(text.size())), any_between(1, 3), byte);
    }
    if (refusal_of(text) != "accepted") return;
    const LevelFile file = read_level(text);
    RC_ASSERT(*read_stored_level(file.text, file.dialect).level == *file.level);
  });
}

TEST_CASE("short rows are filled with air, and spaces can be air") {
  const LevelFile ragged = read_level("------\n--o\n------\nXXXXXX\n");
  CHECK(ragged.text == "------\n--o---\n------\nXXXXXX\n");
  check_contains(ragged.warnings.at(0).message, "first row 1");
  CHECK(read_level("  o\n   SS\nXX  XX\n").text == "--o---\n---SS-\nXX--XX\n");
}

TEST_CASE("a stray character is reported by its place, counted in characters") {
  const LevelFile file = read_level("-é--z-\nXXXXXX\n");
  CHECK(file.level->width() == 6);
  check_contains(file.warnings.at(1).message, "\"z\" is read as air (1 tile, first at 4,0)");
}

TEST_CASE("what is not a level is refused, saying what it looks like") {
  check_contains(refusal_of(" \r\n"), "empty");
  check_contains(refusal_of("Dear all,\nthe level is attached.\n"), "ordinary text");
  check_contains(refusal_of(R"({"tiles": {"X": ["solid"]}})"), "legend");
  check_contains(refusal_of("0 START-RIGHT\n6 START-JUMP\n"), "replay");
  check_contains(refusal_of("<!doctype html><p>Not found"), "web page");
  check_contains(refusal_of("------\n------\n--ZZ--\nZZZZZZ\n"), "line 3, column 3");
}

TEST_CASE("naming the dialect accepts any number of unknown characters") {
  CHECK(read_level("--------\n-#-#-#-#\nXXXXXXXX\n", {.dialect = "vglc-mario"}).level->height() ==
        3);
}

TEST_CASE("levels at the size limits load, and those past them are refused") {
  CHECK(read_level(flat_level(10'000, 200)).level->width() == 10'000);
  CHECK(read_level(flat_level(2, 10'000)).level->height() == 10'000);
  check_contains(refusal_of(flat_level(10'001, 2)), "limit of 10,000");
  check_contains(refusal_of(flat_level(2, 10'001)), "limit of 10,000");
  check_contains(refusal_of(flat_level(10'000, 201)), "limit of 2,000,000");
}

TEST_CASE("the start is the lowest open floor near the left edge") {
  SUBCASE("past a pit at the edge") {
    CHECK(course_of("------\n--XXXX\n").start == Cell{2, 0});
  }
  SUBCASE("under a roof") {
    CHECK(course_of("------\nSSSSSS\nS-----\nXXXXXX\n").start == Cell{1, 2});
  }
  SUBCASE("outside a sealed room") {
    CHECK(course_of("SSS-----\nS-S-----\nXXXXXXXX\n").start == Cell{3, 1});
  }
  SUBCASE("before the first pit") {
    CHECK(course_of("--------\nXX------\nXX--XXXX\n").start == Cell{0, 0});
  }
  SUBCASE("nowhere") {
    check_contains(refusal([] { course_of("----\n----\n"); }), "no floor");
  }
}

TEST_CASE("the VGLC's underground levels start on the floor" * doctest::skip(!has_corpus())) {
  for (const char* name : {"vglc/smb/mario-1-2.txt", "vglc/smb/mario-4-2.txt"}) {
    CHECK(course_of(corpus_file(name)).start.row == 12);
  }
}

}  // namespace
}  // namespace leeway::test
