#pragma once

// A user's legend, such as the VGLC's: {"tiles": {"X": ["solid", "ground"], …}}.

#include <string>
#include <string_view>
#include <vector>

#include "core/base/warning.hpp"
#include "io/text/dialect.hpp"

namespace leeway {

struct LegendFile {
  /// Flat: any layers have been merged into "tiles".
  Legend legend;
  Warnings warnings;
};

/// Judged by its look alone.
bool looks_like_legend(std::string_view text);

/// Throws InputError.
LegendFile read_legend(std::string_view bytes);

/// For a legend of nothing but digits, or one that lists "ids": the dialect of those arrays.
/// Otherwise null. Throws InputError.
DialectPtr dialect_of_numbers(const Json& legend);

/// The dialect that a legend describes, for a level that seems to be in `guessed`. Real legends
/// leave out characters, the start and the layout. So if the legend mostly agrees with that
/// dialect, the dialect supplies them; and if it changes nothing, it is that dialect. Throws
/// InputError.
DialectPtr dialect_of_legend(const Json& legend, const DialectPtr& guessed);

}  // namespace leeway
