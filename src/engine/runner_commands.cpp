#include "engine/runner_commands.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/people_settings.hpp"
#include "engine/route_json.hpp"
#include "engine/runner_json.hpp"
#include "engine/setup.hpp"
#include "games/profile_file.hpp"
#include "io/replays/replay_file.hpp"
#include "io/text/level_header.hpp"
#include "labs/runner/builder.hpp"
#include "labs/runner/judging.hpp"

namespace leeway {
namespace {

/// Leaves room for a last block within the largest level.
constexpr int most_columns = max_level_side - 100;

}  // namespace

Profile runner_profile_in(const Json& request) {
  const Json& physics = field(request, "physics");
  Profile profile =
      changed_profile(physics.is_null() ? find_profile(runner_physics) : read_profile(physics),
                      field(request, "physics_changes"));
  jump_limits_of(profile);
  return profile;
}

Json advance_runner(const Request& request) {
  const Json& json = request.json;
  const Profile profile = runner_profile_in(json);
  Builder builder(profile, seed_in(json), read_chain(json));
  const Chain& chain = builder.chain();
  const int frames = std::min(integer_field(json, "frames"), max_replay_frame);
  const Judgement judgement = judge(chain, game_of(chain, profile), read_inputs(json), frames);
  Scorecard scorecard = read_scorecard(field(json, "scorecard"));
  judgement.add_to(scorecard, chain);

  if (!flag_field(json, "is_over", false)) {
    const int columns = std::min(integer_field(json, "columns"), most_columns);
    if (chain.size() == 1) builder.add_plain();
    while (chain.back().end() < columns) {
      builder.add(scorecard, difficulty_at(chain.back().end(), judgement.form));
    }
  } else if (!judgement.attempts.empty()) {
    scorecard.end_run(judgement.cleared, judgement.form.pace);
  }

  const bool has_failed = !judgement.attempts.empty() && !judgement.attempts.back().is_cleared;
  Json result{
      {"chain", chain_json(chain)},
      {"course", course_json(chain, profile, "Endless run")},
      {"columns", chain.back().end()},
      {"cleared", judgement.cleared},
      {"difficulty", difficulty_at(chain[judgement.cleared].col, judgement.form)},
      {"failed",
       has_failed ? features_json(chain[judgement.attempts.back().block].features) : Json()},
  };
  result.update(scorecard_fields(scorecard));
  return result;
}

Json generate_level(const Request& request) {
  const Json& json = request.json;
  const Profile profile = runner_profile_in(json);
  const Chain chain = finite_chain(
      profile, seed_in(json), static_cast<int>(parameter_field(json, blocks_parameter)),
      parameter_field(json, level_difficulty_parameter), read_scorecard(field(json, "scorecard")));
  const LevelFile file = level_of(chain, profile);
  return {{"course", course_json(chain, profile, fmt::format("Generated {}", seed_in(json)))},
          {"text", write_level_header(file.header) + "\n" + file.text}};
}

Json describe_scorecard(const Request& request) {
  return scorecard_fields(read_scorecard(field(request.json, "scorecard")));
}

}  // namespace leeway
