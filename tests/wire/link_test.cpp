#include "wire/files/link.hpp"

#include <nlohmann/json.hpp>

#include "core/base/decoding.hpp"
#include "core/json/codec.hpp"
#include "io/packing/envelope.hpp"
#include "support/checks.hpp"
#include "support/fixtures.hpp"
#include "support/generators.hpp"
#include "support/setups.hpp"

namespace leeway::test {
namespace {

Json scene_of(const std::string& level_text) {
  return *to_json(new_scene({{.setup = setup_of(level_text)}}).scene);
}

std::string scene_to_fragment(const Json& scene) {
  return make_link({read_scene(scene.dump())}).fragment;
}

Json scene_from_fragment(std::string_view fragment) {
  return *to_json(open_link({std::string(fragment)}).scene);
}

Json small_scene() {
  return scene_of(project_file("levels/first-jump.txt"));
}

std::string refusal_of(std::string_view fragment) {
  return refusal([&] { scene_from_fragment(fragment); });
}

std::string refusal_with(const std::string& pointer, const Json& value) {
  Json scene = small_scene();
  scene[Json::json_pointer(pointer)] = value;
  return refusal_of(seal(dump_json(scene)));
}

TEST_CASE("a link holds its whole scene") {
  check_property([] {
    Json scene = scene_of(any_level_text());
    scene["seed"] = any_between(0, 1'000'000);
    scene["timing_error"] = any_between(0, 999) / 10.0;
    scene["level"]["name"] = "Ünï \"code\" <b>";
    scene["explore"]["ghosts"] = "shifted";
    scene["routes"][1]["search"]["parameters"]["acm"] = any_between(1, 100);
    scene["routes"].push_back({{"name", "Mine"}, {"inputs", *to_json(any_replay())}});
    const Json opened = scene_from_fragment(scene_to_fragment(scene));
    RC_ASSERT(opened.dump() == to_json_text(read_scene(scene.dump())));
    RC_ASSERT(opened["routes"][2]["inputs"].dump() == scene["routes"][2]["inputs"].dump());
  });
}

TEST_CASE("a link cut off anywhere says so") {
  const std::string fragment = scene_to_fragment(small_scene());
  for (std::size_t length = 0; length < fragment.size(); ++length) {
    check_contains(refusal_of(fragment.substr(0, length)), "cut off");
  }
}

TEST_CASE("a link with any character changed never opens") {
  const std::string fragment = scene_to_fragment(small_scene());
  for (std::size_t index = 0; index < fragment.size(); ++index) {
    std::string changed = fragment;
    changed[index] = changed[index] == '2' ? '3' : '2';
    CHECK(refusal_of(changed) != "accepted");
  }
}

TEST_CASE("punctuation after a link is ignored") {
  CHECK(refusal_of(scene_to_fragment(small_scene()) + ").") == "accepted");
}

TEST_CASE("a link that unpacks past a limit is refused") {
  check_contains(refusal_of(seal(std::string(max_file_bytes + 1, ' '))), "limit of 32 MB");
  check_contains(refusal_of(seal(std::string(100'000, '['))), "nested too deeply");
  check_contains(refusal_with("/level/text", std::string(10'001, 'X')), "limit of 10,000");
}

TEST_CASE("a link with a bad field names it") {
  check_contains(refusal_with("/version", 99), "newer version");
  check_contains(refusal_with("/physics", "moon"), "there is no physics \"moon\"");
  check_contains(refusal_with("/start/col", 1e9), "the start 1000000000");
  check_contains(refusal_with("/timing_error", -1), "timing_error must be");
  check_contains(refusal_with("/routes/0/search/parameters/nom", "x"), "nom must be");
  check_contains(refusal_with("/routes/0/inputs", "12Q"), "inputs cannot be read");
}

TEST_CASE("no value in any field of a scene does worse than a message") {
  const Json flat = small_scene().flatten();
  for (const auto& leaf : flat.items()) {
    for (Json::json_pointer place(leaf.key()); !place.empty(); place.pop_back()) {
      for (const Json& value :
           Json::parse(R"([null, true, -1, 1e30, 0.5, "", "x", [], [1], {}])")) {
        CHECK_NOTHROW(refusal_with(place.to_string(), value));
      }
    }
  }
}

TEST_CASE("a VGLC level with two routes fits in 2,000 characters" * doctest::skip(!has_corpus())) {
  for (const auto& path : corpus_files("vglc/smb")) {
    const std::string text = file_text(path);
    Json scene = scene_of(text);
    const Json inputs = *to_json(plan(game_of(course_of(text)), {"fastest"}).inputs);
    scene["routes"][0]["inputs"] = inputs;
    scene["routes"][1]["inputs"] = *to_json(plan(game_of(course_of(text)), {"nom-0.9"}).inputs);
    CHECK(scene_to_fragment(scene).size() < 1900);
  }
}

}  // namespace
}  // namespace leeway::test
