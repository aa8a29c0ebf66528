#pragma once

#include <string_view>

namespace leeway {

inline constexpr std::string_view other_dialect_message =
    "this looks like a tile map in another dialect; Leeway reads VGLC Mario, Mario AI Framework "
    "and its own levels, and top-down maps";

/// Says what a text that holds no level looks like instead. Throws NotALevel, or InputError if it
/// may be a level after all: one that is empty, or in a dialect that cannot be read.
[[noreturn]] void refuse_non_level(std::string_view text);

}  // namespace leeway
