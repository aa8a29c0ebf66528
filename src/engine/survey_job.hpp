#pragma once

#include "engine/job.hpp"
#include "engine/request.hpp"

namespace leeway {

/// Runs a search with "runs" seeds, from the setup's own on, and counts the routes that pass
/// through each half of a tile: {"search", "runs", "found", "cell_tiles", "cells": [[col, row,
/// routes]]}.
std::unique_ptr<Job> start_survey(const Request& request);

/// The sum of two such results.
Json merged_surveys(const Json& one, const Json& other);

}  // namespace leeway
