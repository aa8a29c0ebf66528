#pragma once

// Imitation models as files and requests hold them. docs/formats.md describes the file. The readers
// throw InputError.

#include "core/json/json.hpp"
#include "labs/imitation/model.hpp"

namespace leeway {

inline constexpr int model_version = 1;

/// Each method's part stands under its name.
Model read_model(const Json& json);
Weights read_weights(const Json& json, std::string_view key);
Json model_part_json(const Model& model, Method method);

/// Checks a whole file, and drops whatever it does not know.
Json normalise_model(const Json& json);

}  // namespace leeway
