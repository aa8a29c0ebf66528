#pragma once

#include <memory>

#include "engine/job.hpp"
#include "engine/request.hpp"

namespace leeway {

/// Trains one "method" on some "plays", for "effort" times its usual rounds. Neuroevolution also
/// takes the weights from "backpropagation". Gives the model's "part", and like its progress, the
/// learning "curve" and the "rounds" that it has in the end.
std::unique_ptr<Job> start_training(const Request& request);

/// Each method of a "model" against some "plays": its mean similarity, and by itself on the same
/// levels its mean score and how many it finishes. Gives a model's "held_out".
std::unique_ptr<Job> start_assessment(const Request& request);

/// Has one "method" of a "model" play the setup's course.
std::unique_ptr<Job> start_imitation(const Request& request);

/// Gives the file's "model", checked.
Json read_model_file(const Request& request);

}  // namespace leeway
