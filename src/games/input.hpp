#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace leeway {

enum class Button : std::uint8_t { Left, Right, Jump, Up, Down, Run, Dash };

inline constexpr std::array all_buttons{Button::Left, Button::Right, Button::Jump, Button::Up,
                                        Button::Down, Button::Run,   Button::Dash};

/// One value for each button.
template <class Value>
class PerButton {
 public:
  explicit PerButton(Value initial) { values_.fill(initial); }
  Value& operator[](Button button) { return values_.at(static_cast<std::size_t>(button)); }
  const Value& operator[](Button button) const {
    return values_.at(static_cast<std::size_t>(button));
  }

 private:
  std::array<Value, all_buttons.size()> values_;
};

/// The buttons being held.
class Buttons {
 public:
  Buttons() = default;
  Buttons(std::initializer_list<Button> buttons) {
    for (const Button button : buttons) set(button, true);
  }

  /// Bit n stands for element n of `all_buttons`.
  static Buttons from_bits(unsigned bits) {
    return std::bit_cast<Buttons>(static_cast<std::uint16_t>(bits % (1U << all_buttons.size())));
  }
  [[nodiscard]] unsigned bits() const { return bits_; }

  [[nodiscard]] bool has(Button button) const { return (bits_ & bit(button)) != 0; }
  void set(Button button, bool held) { bits_ = held ? bits_ | bit(button) : bits_ & ~bit(button); }

  [[nodiscard]] Buttons with(Button button, bool held) const {
    Buttons changed = *this;
    changed.set(button, held);
    return changed;
  }

  /// -1 or 1 if just one of two opposite buttons is held, and otherwise 0.
  [[nodiscard]] int direction(Button negative, Button positive) const {
    return static_cast<int>(has(positive)) - static_cast<int>(has(negative));
  }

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

/// Visits the actions that turn one set of held buttons into another.
void for_each_change(Buttons from, Buttons to, auto visit) {
  for (unsigned changed = from.bits() ^ to.bits(); changed != 0; changed &= changed - 1) {
    const auto button = static_cast<Button>(std::countr_zero(changed));
    visit(Action{.button = button, .is_press = to.has(button)});
  }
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
/// "right + jump", or "nothing"
std::string buttons_in_words(Buttons buttons);
/// "START-JUMP"
std::string action_name(Action action);
/// The reverse of `action_name`, in either case.
std::optional<Action> parse_action(std::string_view name);

/// Drops presses of held buttons and releases of free ones, which do nothing.
Replay without_idle_inputs(const Replay& replay);

}  // namespace leeway
