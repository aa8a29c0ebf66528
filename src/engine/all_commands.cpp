#include <array>
#include <limits>
#include <vector>

#include "engine/audit_job.hpp"
#include "engine/command.hpp"
#include "engine/commands.hpp"
#include "engine/demonstrations.hpp"
#include "engine/experiment_jobs.hpp"
#include "engine/heat_commands.hpp"
#include "engine/hunt_job.hpp"
#include "engine/imitation_jobs.hpp"
#include "engine/map_commands.hpp"
#include "engine/physics_design.hpp"
#include "engine/queries.hpp"
#include "engine/rating_job.hpp"
#include "engine/recording_jobs.hpp"
#include "engine/runner_commands.hpp"
#include "engine/runner_jobs.hpp"
#include "engine/simulation_job.hpp"
#include "engine/survey_job.hpp"

namespace leeway {
namespace {

constexpr std::array other_commands{
    Command{"query", at_once<answer_query_file>},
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
    Command{"design_physics", at_once<design_physics>},
    Command{"read_any", at_once<read_any_file>},
    Command{"write_replay", at_once<write_replay_file>},
    Command{"simulate", at_once<simulate_replay>},
    Command{"draw", at_once<draw>},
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

std::span<const Command> all_commands() {
  static const std::vector<Command> commands = [] {
    std::vector<Command> joined(starter_commands().begin(), starter_commands().end());
    joined.insert(joined.end(), other_commands.begin(), other_commands.end());
    return joined;
  }();
  return commands;
}

std::unique_ptr<Job> start_job(const Json& request, std::string_view file, Clock clock) {
  return start_command(all_commands(), {.json = request, .file = file, .clock = clock});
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

}  // namespace leeway
