#include "engine/design/audit.hpp"

#include <fmt/format.h>

#include "cli/loading/setup.hpp"
#include "cli/output/short_list.hpp"
#include "cli/subcommands/list.hpp"
#include "cli/system/progress.hpp"
#include "cli/usage/shared_options.hpp"
#include "core/base/text.hpp"
#include "core/json/codec.hpp"

namespace leeway {
namespace {

std::string fault_section(std::string_view heading, const std::vector<FaultPlace>& faults) {
  std::vector<std::string> lines;
  for (const FaultPlace& fault : faults) {
    const auto floor = fault.floor ? std::ssize(*fault.floor) : 0;
    lines.push_back(fmt::format("{:20}{}{}", cell_text({fault.col, fault.row}),
                                fault.proved ? "proved" : "no way was found",
                                floor == 0 ? "" : "; " + counted(floor, "tile") + " of floor"));
  }
  return fmt::format("{}: {}\n", heading, with_commas(std::ssize(faults))) + short_list(lines);
}

std::string audit_text(const Audit& audit) {
  std::string text =
      fmt::format("Under {}, {}. The level has {}.\n", audit.physics.physics,
                  audit.goal_reached ? "the goal can be reached" : "no way to the goal was found",
                  counted(audit.pickups, "pickup"));
  text += fault_section("Pickups out of reach", audit.unreachable_pickups);
  text += fault_section("Pickups that cost a life", audit.fatal_pickups);
  text += fault_section("Places that can be entered but not left alive", audit.dead_ends);
  if (!audit.complete)
    text += "The level is too large to explore in full, so it may have more faults.\n";
  if (audit.ignores_dangers)
    text += "It assumes that enemies and moving hazards can always be passed.\n";
  if (!audit.has_faults()) return text;
  for (const std::string& note : audit.unmodelled) text += fmt::format("Not modelled: {}\n", note);
  return text;
}

class AuditCommand : public Subcommand {
 public:
  AuditCommand()
      : Subcommand("audit",
                   "List pickups that cannot be reached, and places that cannot be left alive") {
    add_common_options(*this);
    add({"--strict", &is_strict_, "", "Exit with 4 if there is any fault"});
  }

  ExitStatus run() override {
    const JobPtr<Audit> job = start_audit({load_level(options).setup});
    const TimingField timed = run_showing_progress(*job);
    const Audit audit = job->result();
    print(joined_json(audit, timed), audit_text(audit));
    return is_strict_ && audit.has_faults() ? ExitStatus::ThresholdMissed : ExitStatus::Done;
  }

 private:
  bool is_strict_ = false;
};

}  // namespace

SubcommandPtr audit_subcommand() {
  return std::make_unique<AuditCommand>();
}

}  // namespace leeway
