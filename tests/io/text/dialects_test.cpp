// Guessing dialects, files of many levels, JSON, legends and conversion.

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/base/text.hpp"
#include "core/json/codec.hpp"
#include "core/json/json.hpp"
#include "io/text/conversion.hpp"
#include "io/text/endpoints.hpp"
#include "io/text/legend_file.hpp"
#include "io/text/level_set.hpp"
#include "io/text/named_level.hpp"
#include "support/checks.hpp"
#include "support/fixtures.hpp"
#include "support/generators.hpp"

namespace leeway::test {
namespace {

std::string repeated(std::string_view text, int times) {
  std::string whole;
  for (int time = 0; time < times; ++time) whole += text;
  return whole;
}

std::string dialect_of(std::string_view text) {
  return read_level(text).dialect->name;
}

std::vector<std::string> texts_in(std::string_view bytes) {
  const LevelSet levels(bytes, {});
  std::vector<std::string> texts(levels.size());
  for (int index = 0; index < levels.size(); ++index) texts[index] = levels.read(index).text;
  return texts;
}

LevelFile with_legend(std::string_view text, std::string_view legend) {
  return read_level(text, {.legend = read_legend(legend).legend});
}

TEST_CASE("each text dialect is told from the others") {
  CHECK(dialect_of("---E--<>\nXXSXXX[]\n") == "vglc-mario");
  CHECK(dialect_of("xxx---xY\nXXXXXXXY\n") == "mariogpt");
  CHECK(dialect_of("-M-k-Y-F\nXX%%####\n") == "mario-ai");
  CHECK(dialect_of("--e--pP-\n########\n") == "vglc-smb2");
  CHECK(dialect_of("--V---|-\n-h[]--|-\n##pP####\n") == "vglc-multi-layer");
  CHECK(dialect_of("@@@@--|-\n-P----|-\n####HH##\n") == "mega-man");
  CHECK(dialect_of("-{----}-\nLYYR-LYR\n") == "sturgeon");
  CHECK(dialect_of(repeated("------\n-TT---\n", 10) + "######\n") == "kid-icarus");
}

TEST_CASE("where two dialects fit and differ, a warning names the other") {
  check_contains(read_level("---B----\n########\n").warnings.at(0).message, "vglc-smb2 fits too");
  CHECK(read_level("---B----\nXXXXXXXX\n").warnings.empty());
  CHECK(read_level("---B----\n########\n", {.dialect = "vglc-smb2"}).warnings.empty());
}

TEST_CASE("a climb runs from the bottom to the top door, and wraps") {
  const LevelFile file =
      read_level("----D#\n----D#\n--####\n" + repeated("------\n-TT---\n", 10) + "######\n");
  CHECK(start_of(file) == Cell{0, 22});
  CHECK(goal_of(file) == Goal{3, 1});
  CHECK(file.level->wraps());
  check_contains(file.unmodelled.at(0), "doors never open");
}

TEST_CASE("Sturgeon's spaces are void, and its META lines are no rows") {
  const LevelFile file = read_level("  ----\n{--X-}\nXXXX\nMETA {\"type\": \"geom\"}\n");
  CHECK(file.text == "  ----\n{--X-}\nXXXX  \n");
  CHECK(file.level->at({0, 0}) == Tile::Void);
  CHECK(file.goal == Goal{5, 1});
}

TEST_CASE("levels are told apart however a file lists them") {
  check_property([] {
    const auto any_level = [] {
      const std::string tail = any_level_text();
      const std::size_t width = tail.find('\n');
      return repeated(std::string(width, '-') + '\n', 3) + tail + std::string(width, 'X') + '\n';
    };
    const std::vector<std::string> levels{any_level(), any_level(), any_level()};
    std::string titled;
    std::string python;
    Json lists = Json::array();
    for (const std::string& level : levels) {
      titled += "\n--- Level " + std::to_string(lists.size()) + " ---\n```\n" + level + "```\n";
      Json& rows = lists.emplace_back(Json::array());
      for (std::string_view rest = level; !rest.empty();) rows.push_back(take_line(rest));
      std::string printed = rows.dump(1);
      std::ranges::replace(printed, '"', '\'');
      python += "level = " + printed + "\n";
    }
    const std::string by_lines = lists[0].dump() + '\n' + lists[1].dump() + '\n' + lists[2].dump();
    for (const std::string& file : {levels[0] + '\n' + levels[1] + '\n' + levels[2], titled, python,
                                    lists.dump(), lists.dump(2), by_lines, Json(levels).dump()}) {
      RC_ASSERT(texts_in(file) == levels);
    }
  });
}

TEST_CASE("Mario levels joined with nothing between them are cut apart, with a warning") {
  const std::string level = repeated(std::string(20, '-') + '\n', 13) + std::string(20, 'X') + '\n';
  CHECK(texts_in(repeated(level, 3)) == std::vector(3, level));
  check_contains(read_level(level + level).warnings.at(0).message, "levels of 14 rows");
}

TEST_CASE("a remark after a row, or a rule between two levels, changes neither") {
  const std::string level = "--------\n--------\nXXX--XXX\n";
  CHECK(texts_in("--------\n--------  <- sky\nXXX--XXX  # ground\n") == std::vector{level});
  CHECK(texts_in(level + "---\n" + level) == std::vector(2, level));
}

TEST_CASE("an entry without a level keeps its index") {
  for (const std::string_view file :
       {R"([[[2,2],[0,0]], null, [], [[2,2],[1,1]]])",
        "{\"a\": [[2,2],[0,0]]}\n{\"a\": null}\n{\"a\": [[2,\n{\"a\": [[2,2],[1,1]]}\n"}) {
    const LevelSet levels(file, {.dialect = "mariogan"});
    check_contains(refusal([&] { std::ignore = levels.read(2); }), "empty or damaged");
    CHECK(levels.read(3).text == "--\nSS\n");
  }
}

TEST_CASE("numbers are read as NumPy saves and prints them, also with a legend") {
  for (const std::string_view file :
       {"2 2\n0 0\n", "2,2\n0,0\n", "[[2 2]\n [0 0]]\n", "2.0e+00 2.0e+00\n0.0e+00 0.0e+00\n"}) {
    CHECK(read_level(file).text == "--\nXX\n");
  }
  const std::string legend = R"({"tiles": {"0": ["passable"], "1": ["solid"]}})";
  CHECK(with_legend("[[0,0],[1,1]]", legend).level->has_footing({0, 0}));
}

TEST_CASE("a bad level spoils only itself") {
  const LevelSet own(
      "Leeway level, version 1\nwarp: 1\n--\nXX\nLeeway level, version 1\nwarp: 1\n"
      "--\nXX\nLeeway level, version 1\n--\nXX\n",
      {});
  check_contains(refusal([&] { std::ignore = own.read(1); }), "line 6");
  CHECK(own.read(2).text == "--\nXX\n");
  const LevelSet numbers("[[[2, 2], [0, 99]], [[2, 2], [0, 0]]]", {});
  check_contains(refusal([&] { std::ignore = numbers.read(0); }), "the value 99 at 1,1");
  CHECK(numbers.read(1).text == "--\nXX\n");
}

TEST_CASE("integer arrays get the numbering that makes sense of them") {
  CHECK(read_level("[[2,2,2],[5,10,3],[0,0,1]]").text == "---\nEo?\nXXS\n");
  CHECK(read_level(R"([{"scene": [[0,0,0],[5,12,3],[8,8,7]]}])").text == "---\nEo?\nXXS\n");
  CHECK(read_level("[[0,0,0],[7,6,4],[1,1,3]]").text == "---\ngoQ\nXXS\n");
  CHECK(read_level("[[2.0,2.0],[0.0,0.0]]").dialect->default_physics == "mario-ai");
  CHECK(read_level(R"({"tile_ids": [[1,1],[0,0]], "tile_map": {"0": "X", "1": "-"}})").text ==
        "--\nXX\n");
  CHECK(read_level("[[0,0],[8,8]]", {.dialect = "pcg-benchmark"}).text == "--\nkk\n");
  check_contains(refusal([] { read_level("[[0.3,-1.2],[0.1,2.5]]"); }), "latent vectors");
  CHECK(read_level("Here:\n```json\n[[2,2],[0,0]]\n```\n").text == "--\nXX\n");
  check_contains(refusal([] { read_level("[[null,2,2],[0,0,0]]"); }), "the value null at 0,0");
  check_contains(refusal([] { read_level("[[2,2],[0,"); }), "cut off");
}

TEST_CASE("a legend makes a new dialect, which a scene keeps") {
  const LevelFile file = with_legend("..s..=~..z\n█████!!███\n", R"({"tiles": {
      ".": ["passable"], "█": ["solid"], "s": ["spawn"], "=": ["solidtop", "moving"],
      "~": ["climbable"], "!": ["solid", "hazard"], "z": ["enemy", "damaging", "moving"]}})");
  CHECK(file.start == Cell{2, 0});
  CHECK(file.level->at({5, 0}) == Tile::OneWay);
  CHECK(file.level->at({6, 0}) == Tile::Ladder);
  CHECK(file.level->at({5, 1}) == Tile::Spikes);
  CHECK(file.level->spawns().size() == 1);
  check_contains(file.unmodelled.at(0), "moving platforms stand still");
  CHECK(*from_json<NamedLevel>(*to_json(NamedLevel{"", file}), "a level").file.level ==
        *file.level);
}

TEST_CASE("a legend for a known dialect is completed by it, and still has the last word") {
  const std::string level = "--B-S-o-\nXXbXXXXX\n";
  const std::string shared = R"({"tiles": {"X": ["solid"], "-": ["passable"], "o": ["coin"], )";
  CHECK(with_legend(level, shared + R"("B": ["solid", "cannon", "hazard"]}})").dialect->name ==
        "vglc-mario");
  const LevelFile changed = with_legend(level, shared + R"("S": ["passable"]}})");
  CHECK(changed.level->at({4, 0}) == Tile::Air);
  CHECK(changed.level->at({2, 1}) == Tile::Cannon);
  check_contains(refusal([] { read_legend(R"({"tiles": {"X": "solid"}})"); }), "list of tags");
  check_contains(read_legend(R"({"tiles": {"X": ["soild"]}})").warnings.at(0).message,
                 "no tag of the tile");
  check_contains(refusal([] { read_legend("[1]"); }), "needs \"tiles\"");
}

TEST_CASE("converting to Leeway's own format keeps how a level plays") {
  check_property([] {
    const LevelFile file = read_level(any_level_text());
    for (const char* target : {"leeway", "mario-ai", "vglc-multi-layer"}) {
      const Conversion conversion = convert(file, *find_dialect(target));
      const LevelFile copy = read_level(conversion.text, {.dialect = target});
      RC_ASSERT(conversion.warnings.empty());
      RC_ASSERT(*copy.level == *file.level);
    }
  });
  check_contains(
      convert(read_level("-M-y-F\nXXXXXX\n"), *find_dialect("vglc-mario")).warnings.at(1).message,
      R"(nothing like "y", which is written as "E")");
}

TEST_CASE("the VGLC's sets read alike with and without their legends" *
          doctest::skip(!has_corpus())) {
  for (const auto& [folder, legend] :
       {std::pair("kid-icarus", "KidIcarus.json"), std::pair("mega-man", "MM.json"),
        std::pair("smb-multi-layer", "smb-multi-layer.json"), std::pair("smb", "smb.json")}) {
    const std::string path = std::string("vglc/") + folder;
    for (const auto& level : corpus_files(path)) {
      INFO(level.string());
      const LevelFile guessed = read_level(file_text(level));
      CHECK(guessed.warnings.empty());
      CHECK(*with_legend(file_text(level), corpus_file(path + "/" + legend)).level ==
            *guessed.level);
    }
  }
}

}  // namespace
}  // namespace leeway::test
