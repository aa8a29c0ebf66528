#include "io/replays/replay_file.hpp"

#include "support/checks.hpp"
#include "support/fixtures.hpp"
#include "support/generators.hpp"

namespace leeway::test {
namespace {

std::string refusal_of_replay(std::string_view text) {
  return refusal([&] { read_replay(text); });
}

TEST_CASE("a written replay reads back the same") {
  check_property([] {
    const ReplayFile file{.inputs = any_replay(), .notes = {{"physics", "arcade"}}};
    const ReplayFile read = read_replay(write_replay(file));
    RC_ASSERT(read.inputs == file.inputs && read.notes == file.notes);
  });
}

TEST_CASE("comments, blank lines, white space and case do not matter") {
  CHECK(replay_of("\xEF\xBB\xBF# mine\r\n\r\n  0 \t start-right  \r\n6 END-RIGHT") ==
        Replay{{0, press(Button::Right)}, {6, release(Button::Right)}});
}

TEST_CASE("a note cannot add an input") {
  const ReplayFile file{.notes = {{"level", "name\n0 START-JUMP"}}};
  CHECK(replay_of(write_replay(file)).empty());
}

TEST_CASE("a bad replay is refused with its line and column") {
  check_contains(refusal_of_replay("0 START-RIGHT\n6 START-FLY"),
                 "line 2, column 3: expected START-");
  check_contains(refusal_of_replay("soon START-JUMP"), "line 1, column 1: expected a frame number");
  check_contains(refusal_of_replay("6 START-JUMP\n5 END-JUMP"), "must not decrease");
  check_contains(refusal_of_replay("-1 START-JUMP"), "outside the limits");
  check_contains(refusal_of_replay("1000001 START-JUMP"), "outside the limits");
  check_contains(refusal_of_replay("# Leeway replay, version 99"), "newer version");
}

TEST_CASE("pressing a held button or releasing a free one is dropped") {
  CHECK(without_idle_inputs(replay_of("0 END-LEFT\n1 START-JUMP\n2 START-JUMP\n3 END-JUMP")) ==
        replay_of("1 START-JUMP\n3 END-JUMP"));
}

}  // namespace
}  // namespace leeway::test
