#pragma once

// The commands that record a search, and the one that explains a recorded node.

#include "engine/job.hpp"
#include "engine/request.hpp"

namespace leeway {

/// Its attachment holds the recording as columns of numbers, and its result says where each lies.
std::unique_ptr<Job> start_record(const Request& request);

/// Its attachment is the text of a Posthoc trace.
std::unique_ptr<Job> start_trace(const Request& request);

/// The state and the last step's modifiers of the node that "path" leads to. The path
/// lists each step as {"held", "frames"}, with the buttons as in a recording's `held` column.
Json describe_node(const Request& request);

}  // namespace leeway
