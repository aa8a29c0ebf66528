#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace leeway {

enum class Button : std::uint8_t { Left, Right, Jump };

inline constexpr std::array all_buttons{Button::Left, Button::Right, Button::Jump};

/// One value for each button.
template <class Value>
class PerButton {
 public:
  explicit PerButton(Value initial) { values_.fill(initial); }
  Value& operator[](Button button) { return values_.at(static_cast<std::size_t>(button)); }

 private:
  std::array<Value, all_buttons.size()> values_;
};

/// The buttons being held.
class Buttons {
 public:
  [[nodiscard]] bool has(Button button) const { return (bits_ & bit(button)) != 0; }
  void set(Button button, bool held) { bits_ = held ? bits_ | bit(button) : bits_ & ~bit(button); }

  bool operator==(const Buttons&) const = default;

 private:
  static unsigned bit(Button button) { return 1U << static_cast<unsigned>(button); }

  std::uint16_t bits_ = 0;
};

/// Pressing or releasing one button.
struct Action {
  Button button = Button::Left;
  bool is_press = false;

  bool operator==(const Action&) const = default;
};

constexpr Action press(Button button) {
  return {.button = button, .is_press = true};
}

constexpr Action release(Button button) {
  return {.button = button, .is_press = false};
}

/// An action, applied before the given frame is simulated.
struct Input {
  int frame = 0;
  Action action;

  bool operator==(const Input&) const = default;
};

/// Inputs in the order in which they apply. Frames never decrease.
using Replay = std::vector<Input>;

/// "JUMP"
std::string_view button_name(Button button);
/// "START-JUMP"
std::string action_name(Action action);
/// The reverse of `action_name`, in either case.
std::optional<Action> parse_action(std::string_view name);

/// Drops presses of held buttons and releases of free ones, which do nothing.
Replay without_idle_inputs(const Replay& replay);

}  // namespace leeway
