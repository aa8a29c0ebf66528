#pragma once

#include "base/json.hpp"
#include "playback/measures.hpp"

namespace leeway {

Json metrics_json(const Measures& measures);

}  // namespace leeway
