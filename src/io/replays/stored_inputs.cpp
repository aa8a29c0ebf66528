#include "io/replays/stored_inputs.hpp"

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "io/replays/replay_file.hpp"

namespace leeway {
namespace {

/// Two letters for each button, in the order of `all_buttons`: its release, then its press.
constexpr std::string_view action_letters = "lLrRjJuUdDsSxX";

Replay unpack_inputs(std::string_view packed) {
  Replay replay;
  int frame = 0;
  while (!packed.empty()) {
    const std::size_t end = packed.find_first_of(action_letters);
    const std::optional<int> wait = parse_integer(packed.substr(0, end));
    if (end == std::string_view::npos || !wait || *wait < 0 || *wait > max_replay_frame) {
      throw InputError("a route's inputs cannot be read");
    }
    const std::size_t letter = action_letters.find(packed[end]);
    frame += *wait;
    append_input(replay,
                 {frame, {.button = all_buttons.at(letter / 2), .is_press = letter % 2 == 1}});
    packed.remove_prefix(end + 1);
  }
  return replay;
}

}  // namespace

std::vector<StoredInput> Stored<Replay>::write(const Replay& replay) {
  std::vector<StoredInput> stored;
  for (const auto& [frame, action] : replay) stored.push_back({frame, action_name(action)});
  return stored;
}

Replay Stored<Replay>::read(const std::variant<std::vector<StoredInput>, std::string>& stored) {
  if (const auto* const packed = std::get_if<std::string>(&stored)) return unpack_inputs(*packed);
  Replay replay;
  for (const auto& [frame, name] : std::get<std::vector<StoredInput>>(stored)) {
    const std::optional<Action> action = parse_action(name);
    if (!action) throw InputError(ErrorCode::UnknownName, "there is no action " + in_quotes(name));
    append_input(replay, {frame, *action});
  }
  return replay;
}

std::string pack_inputs(const Replay& replay) {
  std::string packed;
  int frame = 0;
  for (const Input& input : replay) {
    const auto button = static_cast<std::size_t>(input.action.button);
    packed += std::to_string(input.frame - frame);
    packed += action_letters[2 * button + (input.action.is_press ? 1 : 0)];
    frame = input.frame;
  }
  return packed;
}

}  // namespace leeway
