#pragma once

// The commands through which the page runs experiments. Trials travel as lines of JSON: out of
// "run_trials" as its attachment, and back in as a request's file.

#include "engine/job.hpp"
#include "engine/request.hpp"

namespace leeway {

/// Checks an experiment's file, and spells out its defaults.
Json read_experiment_file(const Request& request);
/// Checks its levels too.
Json prepare_experiment(const Request& request);
std::unique_ptr<Job> start_trials(const Request& request);
Json summarise_experiment(const Request& request);
/// The text of one of the files that the command line writes.
Json export_experiment(const Request& request);
/// Takes a tuning's state and its last round's trials, and gives the next of each.
Json advance_tuning(const Request& request);

}  // namespace leeway
