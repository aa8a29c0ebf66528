#pragma once

#include "core/json/json.hpp"

namespace leeway {

/// A summary's charts and tables, in order: each is {"name", "note"} with an "svg" or else a
/// "title" and a "table". Clock readings appear only if the summary has its "timing".
Json exhibits_of(const Json& summary);

}  // namespace leeway
