#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace leeway {

/// A place in a text file. Both count from 1, and the column counts characters rather than bytes.
struct TextPlace {
  int line = 1;
  int column = 1;
};

/// "line 3, column 5"
std::string describe(TextPlace place);

/// The place of the last of the first `byte` bytes of a text.
TextPlace place_of_byte(std::string_view text, std::size_t byte);

/// A fault in something the user supplied. The message names the cause in the user's terms.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const std::string& message) : std::runtime_error(message) {}
  InputError(const std::string& message, TextPlace place)
      : std::runtime_error(describe(place) + ": " + message), place_(place) {}

  [[nodiscard]] std::optional<TextPlace> place() const { return place_; }

  /// The same fault, with the name of the file that holds it in front.
  [[nodiscard]] InputError in_file(const std::string& name) const;

  /// The same fault, in a text that has this many more lines above it.
  [[nodiscard]] InputError lines_later(int lines) const;

 private:
  std::optional<TextPlace> place_;
};

/// A file that is plainly something else, such as a legend or a picture. Batches skip it.
class NotALevel : public InputError {
 public:
  using InputError::InputError;
};

}  // namespace leeway
