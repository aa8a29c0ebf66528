// What imitators sense and score in a game with power-ups and shells.

#include <algorithm>
#include <ranges>

#include "engine/imitation/imitate.hpp"
#include "games/playthrough.hpp"
#include "games/rules.hpp"
#include "io/text/level_set.hpp"
#include "labs/imitation/performance.hpp"
#include "support/checks.hpp"
#include "support/fixtures.hpp"
#include "wire/files/settings_files.hpp"

namespace leeway::test {
namespace {

constexpr int strip_columns = 40;

/// The rows stand on a floor, beneath the sky.
Setup mario_setup(const std::vector<std::string>& rows, int mode) {
  std::string text;
  for (std::size_t row = rows.size(); row < 15; ++row)
    text += std::string(strip_columns, '-') + "\n";
  for (const std::string& row : rows)
    text += row + std::string(strip_columns - row.size(), '-') + "\n";
  text += std::string(strip_columns, 'X') + "\n";
  const std::array<double, 2> options{static_cast<double>(mode), 0};
  return make_setup({.file = read_stored_level(text, find_dialect("mario-ai"))},
                    {.physics = find_profile("mario-ai").rules->with_options(options)});
}

/// The greatest value that one sense takes in a play.
double most_sensed(const AnyGame& game, std::string_view inputs, int frames, std::size_t place) {
  double most = 0;
  for (const AnyState& state : trace(game, replay_of(inputs), frames)) {
    most = std::max(most, senses_of(game, state, true).at(place));
  }
  return most;
}

double score_of(const std::vector<std::string>& rows, int mode, std::string_view inputs) {
  return performance_of(mario_setup(rows, mode).game(), replay_of(inputs), 90).score;
}

constexpr std::string_view one_jump = "2 START-JUMP\n10 END-JUMP";

}  // namespace

TEST_CASE("the senses show the player's size, and fire until the run button is held") {
  for (const int mode : {0, 1, 2}) {
    const AnyGame game = mario_setup({"-M"}, mode).game();
    AnyState state = game.start();
    CHECK(senses_of(game, state, true)[sense::size] == mode / 2.0);
    CHECK(senses_of(game, state, true)[sense::can_shoot] == (mode == 2 ? 1 : 0));
    hold(game, state, {Button::Run});
    CHECK(senses_of(game, state, true)[sense::can_shoot] == 0);
  }
}

TEST_CASE("the senses show a power-up once it is out, and a shell once it is stomped") {
  const AnyGame blocks = mario_setup({"-@", "", "", "-M"}, 0).game();
  CHECK(most_sensed(blocks, "", 60, sense::power_up) == 0);
  CHECK(most_sensed(blocks, one_jump, 60, sense::power_up) == 1);
  CHECK(most_sensed(mario_setup({"-M-k"}, 0).game(), "", 60, sense::shell) == 0);
  CHECK(most_sensed(mario_setup({"--M", "", "", "-tk-t"}, 0).game(), "", 60, sense::shell) == 1);
}

TEST_CASE("the senses show a brick until it is broken") {
  const AnyGame game = mario_setup({"-S", "", "", "-M"}, 1).game();
  const std::vector<AnyState> states = trace(game, replay_of(one_jump), 60);
  CHECK(senses_of(game, states.front(), true).front() == 1);
  CHECK(senses_of(game, states.back(), true).front() == 0);
}

TEST_CASE("the score has the paper's points for size, items, hidden blocks and each kind of kill") {
  CHECK(score_of({"-M"}, 2, "") == 2 * 32);
  CHECK(score_of({"-2", "", "", "-M"}, 0, one_jump) == 24 + 16);
  CHECK(score_of({"-M--g"}, 2, "5 START-RUN") == 2 * 32 + 42 + 4);
  CHECK(score_of({"--M", "", "", "-tg-t"}, 0, "") == 42 + 12);
  // The mushroom turns at the wall, and comes back to the player.
  CHECK(score_of({"-@-X", "---X", "---X", "-M-X"}, 0, one_jump) == 58 + 32);
}

TEST_CASE("a model of release 1.0 plays alike whatever its weights for items") {
  const auto inputs_of = [](const ModelFile& file, Method method) {
    const Setup setup = mario_setup({"-M----t-----g-----tt------k"}, 2);
    return finish(start_imitation({.setup = setup, .model = file, .method = method})).inputs;
  };
  const ModelFile stored = read_model_file({{project_file("tests/frozen/1.0/model.json")}}).model;
  ModelFile changed = stored;
  for (const std::size_t input : sense::of_items) {
    changed.model.evolved.at(input * hidden_units) = 1000;
    changed.model.supervised.at(input * hidden_units + 1) = -1000;
  }
  changed.model.script.insert(changed.model.script.begin(), {0b10000, Act::AvoidEnemy});
  for (const Method method : {Method::Scripting, Method::Neuroevolution, Method::Backpropagation}) {
    CHECK(inputs_of(changed, method) == inputs_of(stored, method));
  }
  changed.physics = find_profile("mario-ai");
  CHECK(inputs_of(changed, Method::Scripting) != inputs_of(stored, Method::Scripting));
}

}  // namespace leeway::test
