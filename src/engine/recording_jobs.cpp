#include "engine/recording_jobs.hpp"

#include <utility>

#include "analysis/planning/recorder.hpp"
#include "analysis/planning/step_domain.hpp"
#include "engine/heat_json.hpp"
#include "engine/posthoc.hpp"
#include "engine/recording_columns.hpp"
#include "engine/route_json.hpp"
#include "engine/setup.hpp"
#include "io/replays/replay_file.hpp"

namespace leeway {
namespace {

/// What a recording is made into, and the most nodes that it can hold.
struct Output {
  std::size_t most_nodes = 0;
  Json (*write)(const Recording&, const Setup&, std::string& attachment) = nullptr;
};

/// With the search beside it, this keeps a worker within its 512 MB.
constexpr Output columns_output{.most_nodes = 2'000'000, .write = write_columns};
/// About 25 MB of JSON.
constexpr Output posthoc_output{.most_nodes = 150'000, .write = write_posthoc_trace};

std::string_view ending_name(SearchState ending) {
  if (ending == SearchState::Found) return "found";
  if (ending == SearchState::Exhausted) return "exhausted";
  return ending == SearchState::Running ? "cut" : "gave_up";
}

/// A swarm search has no open list of the usual kind, so the search for its first route stands in.
Json describe_recorded(const SearchChoice& choice, const Setup& setup) {
  const bool is_swarm = settings_of(choice, setup.profile).haste.has_value();
  Json description = search_description_json(is_swarm ? first_route_search() : choice, setup);
  description["first_route_only"] = is_swarm;
  return description;
}

class RecordJob : public Job {
 public:
  RecordJob(Setup setup, const SearchChoice& choice, const Json& request, Output output)
      : setup_(std::move(setup)),
        output_(output),
        recorder_(setup_.game(), settings_in(request, choice, setup_), setup_.limits,
                  output.most_nodes),
        result_(describe_recorded(choice, setup_)) {}

  bool run(std::int64_t work) override {
    if (!recorder_.run(work)) return false;
    result_["expanded"] = recorder_.expanded();
    const Recording recording = std::move(recorder_).finish();
    result_["ending"] = ending_name(recording.ending);
    result_.update(output_.write(recording, setup_, attachment_));
    return true;
  }

  [[nodiscard]] Json progress() const override {
    return progress_json("searching", recorder_.share_of_way(), recorder_.expanded());
  }

  [[nodiscard]] Json result() const override { return result_; }
  [[nodiscard]] std::string_view attachment() const override { return attachment_; }

 private:
  Setup setup_;
  Output output_;
  Recorder recorder_;
  Json result_;
  std::string attachment_;
};

std::unique_ptr<Job> start_recording(const Request& request, Output output) {
  const Setup setup = read_setup(request.json);
  const SearchChoice choice = read_search(field(request.json, "search"));
  // Larger states leave less room for the recording.
  if (setup.profile.has_mechanics())
    output.most_nodes = std::min<std::size_t>(output.most_nodes, 1'000'000);
  return std::make_unique<RecordJob>(setup, choice, request.json, output);
}

Json modifiers_json(const Modifiers& modifiers, Decision decision) {
  Json list = Json::array();
  const auto add = [&](std::string_view name, bool applies, double multiplier) {
    if (applies && multiplier != 1) list.push_back({{"name", name}, {"multiplier", multiplier}});
  };
  const bool has_input = decision.has_input();
  add("NOM", !has_input, modifiers.nom);
  add("ACM", has_input, modifiers.acm);
  add("CAM", has_input && decision.gap <= modifiers.cam_window, modifiers.cam);
  add("PCAM", has_input && decision.gap <= modifiers.pcam_window,
      modifiers.faded_pcam(decision.gap));
  return list;
}

template <Game G>
Json node_json(const G& game, const SearchSettings& settings, std::span<const Json> path) {
  const StepDomain<G> domain(game, settings);
  StepOf<StepDomain<G>> step{.state = domain.start()};
  for (const Json& move : path) {
    const int frames = integer_field(move, "frames");
    if (frames < 1 || frames > max_replay_frame) throw InputError("a step needs at least a frame");
    step = domain.follow(step.state, Buttons::from_bits(integer_field(move, "held")), frames);
  }
  Json state = Json::array();
  for (const Fact& fact : game.describe(step.state.game)) {
    state.push_back({{"name", fact.name}, {"value", fact.value}});
  }
  const bool has_gap = step.action.has_input() && step.action.gap != endless_gap;
  return {
      {"state", state},
      {"modifiers", path.empty() ? Json::array() : modifiers_json(settings.modifiers, step.action)},
      {"gap", has_gap ? Json(step.action.gap) : Json()},
  };
}

}  // namespace

std::unique_ptr<Job> start_record(const Request& request) {
  return start_recording(request, columns_output);
}

std::unique_ptr<Job> start_trace(const Request& request) {
  return start_recording(request, posthoc_output);
}

Json describe_node(const Request& request) {
  const Setup setup = read_setup(request.json);
  const SearchSettings settings =
      settings_of(read_search(field(request.json, "search")), setup.profile);
  return std::visit(
      [&](const auto& game) { return node_json(game, settings, list_field(request.json, "path")); },
      setup.game());
}

}  // namespace leeway
