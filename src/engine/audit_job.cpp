#include "engine/audit_job.hpp"

#include <utility>

#include "analysis/audit/auditor.hpp"
#include "engine/setup.hpp"

namespace leeway {
namespace {

Json faults_json(const std::vector<Fault>& faults, bool lists_cells) {
  Json list = Json::array();
  for (const Fault& fault : faults) {
    Json entry = cell_json(fault.cells.front());
    entry["proved"] = fault.is_proved;
    for (const Cell cell : fault.cells) {
      if (lists_cells) entry["floor"].push_back(cell_json(cell));
    }
    list.push_back(std::move(entry));
  }
  return list;
}

template <SideOnGame G>
class AuditJob : public Job {
 public:
  AuditJob(G game, Setup setup)
      : setup_(std::move(setup)), auditor_(std::move(game), setup_.limits) {}

  bool run(std::int64_t work) override { return auditor_.run(work); }
  [[nodiscard]] Json progress() const override { return progress_json("searching", 0, 0); }

  [[nodiscard]] Json result() const override {
    const Faults& faults = auditor_.faults();
    return {{"physics", setup_.profile.name},
            {"frames_per_second", setup_.profile.frames_per_second},
            {"start", cell_json(setup_.course.start)},
            {"goal", goal_json(setup_.course.goal)},
            {"complete", faults.is_complete},
            {"goal_reached", faults.reaches_goal},
            {"ignores_dangers", *without_dangers(setup_.course).level != *setup_.course.level},
            {"pickups", faults.pickups},
            {"unreachable_pickups", faults_json(faults.lost_pickups, false)},
            {"fatal_pickups", faults_json(faults.fatal_pickups, false)},
            {"dead_ends", faults_json(faults.dead_ends, true)},
            {"unmodelled", unmodelled_in(setup_)},
            {"warnings", setup_.file.warnings},
            {"simulated_frames", auditor_.simulated_frames()}};
  }

 private:
  Setup setup_;
  Auditor<G> auditor_;
};

}  // namespace

std::unique_ptr<Job> start_audit(const Request& request) {
  const Setup setup = read_setup(request.json);
  if (lacks_goal(setup)) throw InputError(std::string(goal_needed));
  const auto start = [&]<class G>(const G& game) -> std::unique_ptr<Job> {
    if constexpr (SideOnGame<G>) return std::make_unique<AuditJob<G>>(game, setup);
    throw InputError(
        "every step on a top-down map can be taken back, so only platformer levels are audited");
  };
  return std::visit(start, setup.game());
}

}  // namespace leeway
