#pragma once

#include "api/setup.hpp"
#include "base/json.hpp"
#include "planning/search_json.hpp"
#include "playback/guide.hpp"
#include "playback/metrics_json.hpp"

namespace leeway {

/// Reads the field "inputs": [{"frame", "action"}]. Throws InputError.
Replay read_inputs(const Json& object);
Json inputs_json(const Replay& replay);

/// {"parameters", "unused", "optimal", "optimal_reason"}
Json search_description_json(const SearchChoice& choice, const Setup& setup);

Json ending_json(const Ending& ending);
/// What a reader must know before trusting a run.
Json overflow_warnings(bool has_overflowed);
Json windows_json(const Measures& measures, const Route& route);
Json guide_json(std::span<const GuideStep> steps);

}  // namespace leeway
