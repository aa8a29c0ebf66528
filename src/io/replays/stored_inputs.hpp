#pragma once

// A replay as JSON and links hold it.

#include <string>
#include <vector>

#include "core/base/fields.hpp"
#include "games/input.hpp"

namespace leeway {

struct StoredInput {
  /// The frame before which it applies, from 0.
  int frame = 0;
  /// `START-` or `END-` with a button, as in `START-JUMP`.
  std::string action;
};

template <>
struct Stored<Replay> {
  static std::vector<StoredInput> write(const Replay& replay);
  /// Takes a list, or what `pack_inputs` gives. Throws InputError.
  static Replay read(const std::variant<std::vector<StoredInput>, std::string>& stored);
};

/// As in "0R30J12j": the frames since the previous input, then a letter, in upper case for a press.
std::string pack_inputs(const Replay& replay);

}  // namespace leeway
