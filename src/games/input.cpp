#include "games/input.hpp"

#include "core/base/text.hpp"

namespace leeway {

std::string_view button_name(Button button) {
  constexpr std::array<std::string_view, all_buttons.size()> names{"LEFT", "RIGHT", "JUMP", "UP",
                                                                   "DOWN", "RUN",   "DASH"};
  return names.at(static_cast<std::size_t>(button));
}

std::string buttons_in_words(Buttons buttons) {
  std::string words;
  for (const Button button : all_buttons) {
    if (buttons.has(button)) words += (words.empty() ? "" : " + ") + to_lower(button_name(button));
  }
  return words.empty() ? "nothing" : words;
}

std::string action_name(Action action) {
  return (action.is_press ? "START-" : "END-") + std::string(button_name(action.button));
}

std::optional<Action> parse_action(std::string_view name) {
  const std::string upper = to_upper(name);
  for (const Button button : all_buttons) {
    for (const Action action : {press(button), release(button)}) {
      if (upper == action_name(action)) return action;
    }
  }
  return std::nullopt;
}

Replay without_idle_inputs(const Replay& replay) {
  Replay effective;
  Buttons held;
  for (const Input& input : replay) {
    if (held.has(input.action.button) == input.action.is_press) continue;
    held.set(input.action.button, input.action.is_press);
    effective.push_back(input);
  }
  return effective;
}

}  // namespace leeway
