#include "api/job.hpp"

#include <array>
#include <limits>
#include <utility>

#include "api/audit_job.hpp"
#include "api/catalog.hpp"
#include "api/commands.hpp"
#include "api/demonstrations.hpp"
#include "api/experiment_jobs.hpp"
#include "api/heat_commands.hpp"
#include "api/hunt_job.hpp"
#include "api/imitation_jobs.hpp"
#include "api/map_commands.hpp"
#include "api/physics_design.hpp"
#include "api/rating_job.hpp"
#include "api/recording_jobs.hpp"
#include "api/route_jobs.hpp"
#include "api/runner_commands.hpp"
#include "api/runner_jobs.hpp"
#include "api/simulation_job.hpp"
#include "api/survey_job.hpp"
#include "base/lookup.hpp"

namespace leeway {
namespace {

class FinishedJob : public Job {
 public:
  explicit FinishedJob(Json result) : result_(std::move(result)) {}

  bool run(std::int64_t /*work*/) override { return true; }
  [[nodiscard]] Json progress() const override { return nullptr; }
  [[nodiscard]] Json result() const override { return result_; }

 private:
  Json result_;
};

struct Command {
  std::string_view name;
  std::unique_ptr<Job> (*start)(const Request&) = nullptr;
};

/// Starts a command that is quick enough to need no slicing.
template <Json (*answer)(const Request&)>
std::unique_ptr<Job> at_once(const Request& request) {
  return std::make_unique<FinishedJob>(answer(request));
}

constexpr std::array commands{
    Command{"catalog", at_once<catalog>},
    Command{"read_level", at_once<read_level_file>},
    Command{"read_levels", at_once<read_all_levels>},
    Command{"read_legend", at_once<read_legend_file>},
    Command{"read_map", at_once<read_map_file>},
    Command{"locate_in_map", at_once<locate_in_map>},
    Command{"read_mapping", at_once<read_mapping_file>},
    Command{"convert", at_once<convert_level>},
    Command{"read_replay", at_once<read_replay_file>},
    Command{"read_search", at_once<read_search_file>},
    Command{"read_physics", at_once<read_physics_file>},
    Command{"describe_physics", at_once<describe_physics>},
    Command{"design_physics", at_once<design_physics>},
    Command{"read_any", at_once<read_any_file>},
    Command{"write_replay", at_once<write_replay_file>},
    Command{"describe_search", at_once<describe_search>},
    Command{"inspect", at_once<inspect>},
    Command{"simulate", at_once<simulate_replay>},
    Command{"draw", at_once<draw>},
    Command{"new_scene", at_once<make_scene>},
    Command{"make_link", at_once<make_link>},
    Command{"open_link", at_once<open_link>},
    Command{"solve", start_solve},
    Command{"perturb", start_perturb},
    Command{"rate", start_rate},
    Command{"audit", start_audit},
    Command{"record", start_record},
    Command{"trace", start_trace},
    Command{"describe_node", at_once<describe_node>},
    Command{"survey", start_survey},
    Command{"read_plays", at_once<read_plays>},
    Command{"simulate_plays", start_simulated_plays},
    Command{"describe_heat", at_once<describe_heat>},
    Command{"write_heat", at_once<write_heat>},
    Command{"hunt", start_hunt},
    Command{"advance_runner", at_once<advance_runner>},
    Command{"describe_scorecard", at_once<describe_scorecard>},
    Command{"warm_up", start_warm_up},
    Command{"test_runner", start_abstract_test},
    Command{"simulate_runs", start_simulated_runs},
    Command{"generate", at_once<generate_level>},
    Command{"select_plays", at_once<select_plays>},
    Command{"demonstrate", start_demonstrating},
    Command{"train", start_training},
    Command{"assess_model", start_assessment},
    Command{"imitate", start_imitation},
    Command{"read_model", at_once<read_model_file>},
    Command{"read_experiment", at_once<read_experiment_file>},
    Command{"prepare_experiment", at_once<prepare_experiment>},
    Command{"run_trials", start_trials},
    Command{"summarise_experiment", at_once<summarise_experiment>},
    Command{"export_experiment", at_once<export_experiment>},
    Command{"tune", at_once<advance_tuning>},
};

}  // namespace

std::unique_ptr<Job> start_job(const Json& request, std::string_view file, Clock clock) {
  const std::string name = text_field(request, "command");
  const auto& command = find_named<Command>(commands, &Command::name, name, "command");
  return command.start({.json = request, .file = file, .clock = clock});
}

std::unique_ptr<Job> finish_job(const Json& request, std::string_view file) {
  std::unique_ptr<Job> job = start_job(request, file);
  while (!job->run(std::numeric_limits<std::int64_t>::max())) {
  }
  return job;
}

Json run_job(const Json& request, std::string_view file) {
  return finish_job(request, file)->result();
}

Json progress_json(std::string_view stage, double share, std::int64_t expanded) {
  return {{"stage", stage}, {"share", share}, {"expanded", expanded}};
}

Json bad_input_json(const InputError& error) {
  Json json{{"status", "bad_input"}, {"error", error.what()}};
  if (const std::optional<TextPlace> place = error.place()) {
    json["line"] = place->line;
    json["column"] = place->column;
  }
  json["frames"] = nullptr;
  json["metrics"] = nullptr;
  return json;
}

}  // namespace leeway
