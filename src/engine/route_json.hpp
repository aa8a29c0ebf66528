#pragma once

#include "analysis/planning/search_json.hpp"
#include "analysis/playback/guide.hpp"
#include "analysis/playback/metrics_json.hpp"
#include "core/json/json.hpp"
#include "engine/setup.hpp"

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
