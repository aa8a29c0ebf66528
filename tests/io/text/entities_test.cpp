// The dialects that name their enemies: the Framework's, and Leeway's own.

#include <algorithm>

#include "core/json/codec.hpp"
#include "games/unmodelled.hpp"
#include "io/text/level_set.hpp"
#include "io/text/named_level.hpp"
#include "support/checks.hpp"
#include "support/fixtures.hpp"

namespace leeway::test {
namespace {

std::string own_level(const std::string& settings) {
  return "Leeway level, version 1\n" + settings + "\n-M--H--$--\nXX^^XXJX%%\n";
}

std::string refusal_of_settings(const std::string& settings) {
  return refusal([&] { read_level(own_level(settings)); });
}

TEST_CASE("the Framework's marks, enemies and fixtures are read") {
  const LevelFile file = read_level("-M-gkryG--F-\n-TT-T-*-B-%1\n-TT-T-*-b-|-\nXXXXXXXXXXXX\n");
  CHECK(file.dialect->name == "mario-ai");
  CHECK(file.start == Cell{1, 0});
  CHECK(file.goal == Goal{10});
  using enum EntityKind;
  const std::vector<Spawn> spawns{
      {Walker, {3, 0}},          {Shelled, {4, 0}},      {Sentry, {5, 0}},
      {Spiked, {6, 0}},          {Walker, {7, 0}, true}, {Plant, {1, 1}, false, 2},
      {Plant, {4, 1}, false, 1}, {Cannon, {6, 1}},       {Cannon, {8, 1}},
  };
  CHECK(std::ranges::equal(file.level->spawns(), spawns));
  CHECK(file.level->at({10, 1}) == Tile::OneWay);
  CHECK(file.level->at({11, 1}) == Tile::Hidden);
  CHECK(file.level->at({10, 2}) == Tile::Air);
}

TEST_CASE("a title spelled in the Framework's tiles changes neither dialect nor level") {
  for (const std::string clean : {"-----------E\n--S?S-------\nXXXXXXXXXXXX\n",
                                  "-M---------g\n--S@S-------\nXXXXXXXXXXXX\n"}) {
    for (const std::string title : {"1-1\n", "LEVEL 1\n", "# 2\n\n"}) {
      CHECK(read_level(title + clean).text == clean);
      CHECK(read_level(title + clean).dialect == read_level(clean).dialect);
    }
  }
}

TEST_CASE("a level's settings are read however they are saved, and survive in a scene") {
  const std::string text = own_level(
      "physics: acrobat\nwrap: true\nplatform: from=1,0 to=6,0 width=3 seconds=2.5\n"
      "hazard: seconds=1 to=2,1 from=2,0\n");
  const LevelFile file = read_level(text);
  CHECK(file.header.physics == "acrobat");
  CHECK(file.level->wraps());
  CHECK(file.goal == Goal{7, 0});
  CHECK(file.level->movers()[0] == Mover{EntityKind::Platform, {1, 0}, {6, 0}, 3, 2.5});
  CHECK(file.level->movers()[1] == Mover{EntityKind::Hazard, {2, 0}, {2, 1}, 1, 1});
  CHECK(*read_level("Try this: it is new\n```\n" + text + "```\n").level == *file.level);
  CHECK(*from_json<NamedLevel>(*to_json(NamedLevel{"", file}), "a level").file.level ==
        *file.level);
}

TEST_CASE("a wrong setting is refused with its line") {
  check_contains(refusal_of_settings("warp: true"),
                 "line 2, column 1: a level has no setting \"warp\"");
  check_contains(refusal_of_settings("wrap: yes"), "wrap must be true or false");
  check_contains(refusal_of_settings("platform: from=1,0 to=2,0"), "seconds= is missing");
  check_contains(refusal_of_settings("platform: from=1 to=2,0 seconds=1"),
                 "from must be a column and a row");
  check_contains(refusal_of_settings("hazard: from=1,0 to=9,0 seconds=0.2"), "30 tiles a second");
  check_contains(refusal_of_settings("platform: from=1,0 to=9,0 width=2 seconds=9"),
                 "leaves the level");
  check_contains(refusal([] { read_level("leeway level version 1\n--\nXX\n"); }), "expected");
  check_contains(refusal([] { read_level(own_level("") + "wrap: true\n"); }), "must stand between");
  check_contains(refusal([] { read_level("Leeway level, version 3\n--\nXX\n"); }), "newer version");
}

TEST_CASE("what a physics leaves out is named") {
  const LevelFile file = read_level(own_level("wrap: true"));
  CHECK(unmodelled_by(find_profile("nes"), *file.level).empty());
  const std::vector<std::string> notes = unmodelled_by(find_profile("arcade"), *file.level);
  CHECK(notes.size() == 5);
  check_contains(notes.at(2), "2 spike tiles are read as air");
}

TEST_CASE("the Framework's levels load" * doctest::skip(!has_corpus())) {
  for (const auto& path : corpus_files("framework/original")) {
    const LevelFile file = read_level(file_text(path));
    CHECK(file.dialect->name == "mario-ai");
    CHECK(file.warnings.empty());
  }
}

}  // namespace
}  // namespace leeway::test
