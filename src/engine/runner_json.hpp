#pragma once

// The runner's scorecards and chains as JSON. The readers throw InputError.

#include "core/json/json.hpp"
#include "labs/runner/abstract_test.hpp"
#include "labs/runner/chain.hpp"

namespace leeway {

/// A blank one for null.
Scorecard read_scorecard(const Json& json);

/// {"scorecard"} to store, and what follows from it: "needs_warm_up", and "learned" with each
/// feature's "tries", "failures", "risk", and its chance "early" and "late" in a run.
Json scorecard_fields(const Scorecard& scorecard);

/// Reads the field "chain".
Chain read_chain(const Json& request);
Json chain_json(const Chain& chain);

/// As a scene has it.
Json course_json(const Chain& chain, const Profile& profile, const std::string& name);

Json features_json(const Features& features);

/// {"mean_blocks", "shares"}
Json totals_json(const RunTotals& totals);

}  // namespace leeway
