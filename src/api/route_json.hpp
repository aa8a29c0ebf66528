#pragma once

#include "api/setup.hpp"
#include "base/json.hpp"
#include "planning/search_settings.hpp"
#include "playback/guide.hpp"

namespace leeway {

inline constexpr int search_file_version = 1;

/// Reads the field "inputs": [{"frame", "action"}]. Throws InputError.
Replay read_inputs(const Json& object);
Json inputs_json(const Replay& replay);

/// Reads {"name", "parameters"}. Throws InputError.
SearchChoice read_search(const Json& json);
Json search_json(const SearchChoice& choice);
Json search_values_json(const ParameterValues& values);
/// {"parameters", "unused", "optimal", "optimal_reason"}
Json search_description_json(const SearchChoice& choice, const Setup& setup);

Json ending_json(const Ending& ending);
/// What a reader must know before trusting a run.
Json tally_warnings(const Tally& tally);
Json metrics_json(const Measures& measures);
Json windows_json(const Measures& measures, const Route& route);
Json guide_json(std::span<const GuideStep> steps);

}  // namespace leeway
