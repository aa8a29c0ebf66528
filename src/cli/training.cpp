#include "cli/training.hpp"

#include <fmt/format.h>

#include <future>

#include "cli/requests.hpp"
#include "cli/terminal.hpp"
#include "cli/timed_job.hpp"
#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "engine/job.hpp"
#include "engine/model_json.hpp"
#include "engine/simulation_job.hpp"

namespace leeway {
namespace {

Json plays_at(const Json& indexes, const Json& plays) {
  Json chosen = Json::array();
  for (const Json& index : indexes) chosen.push_back(plays.at(index.get<std::size_t>()));
  return chosen;
}

}  // namespace

Json train_on(const Json& plays, const std::string& name, bool is_simulated,
              const Options& options) {
  const Json selection = run_job({{"command", "select_plays"}, {"plays", plays}});
  if (!selection.contains("training")) {
    throw InputError(fmt::format(
        "training needs {} under one physics, each of at least 3 seconds and 13 tiles, but has {}",
        counted(selection.at("needed"), "play"), integer_field(selection, "usable")));
  }
  const Json shared{{"plays", plays_at(selection.at("training"), plays)},
                    {"seed", value_or_null(options.seed)},
                    {"effort", value_or_null(options.effort)}};
  const auto train = [&](const char* method, const Json& more = Json::object()) {
    Json request = request_for("train", shared, more);
    request["method"] = method;
    return run_job(request).at("part");
  };
  const auto policy = options.jobs > 1 ? std::launch::async : std::launch::deferred;
  std::future<Json> others = std::async(policy, [&]() -> Json {
    return {{"fitted", train("fitted")}, {"scripting", train("scripting")}};
  });

  Json model{{"leeway", "model"},
             {"version", model_version},
             {"name", name},
             {"simulated", is_simulated},
             {"physics", selection.at("physics")},
             {"plays", shared.at("plays").size()}};
  const ProgressLine line;
  line.show("training " + name);
  model["backpropagation"] = train("backpropagation");
  model["neuroevolution"] =
      train("neuroevolution", {{"backpropagation", model.at("backpropagation")}});
  model.update(others.get());

  const Json held_out = plays_at(selection.at("held_out"), plays);
  model["held_out"] =
      run_job(request_for("assess_model", shared, {{"plays", held_out}, {"model", model}}));
  model["held_out"]["unseen_levels"] = selection.at("unseen_levels");
  return normalise_model(model);
}

Json simulated_plays(const std::string& style, const Options& options, int batch) {
  const Json more{{"style", style}, {"plays", value_or_null(options.plays)}, {"batch", batch}};
  return run_timed_job(request_for("demonstrate", physics_setup(options), more)).at("plays");
}

Json train_on_simulated(const std::string& style, const Options& options) {
  return train_on(simulated_plays(style, options), simulated_name(style), true, options);
}

}  // namespace leeway
