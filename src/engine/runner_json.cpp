#include "engine/runner_json.hpp"

#include "core/base/error.hpp"
#include "engine/setup.hpp"
#include "games/profile_file.hpp"
#include "io/text/endpoints.hpp"
#include "io/text/level_json.hpp"
#include "labs/runner/practice.hpp"

namespace leeway {
namespace {

double number_in(const Json& object, std::string_view key, double min, double max) {
  return parameter_field(object, {.key = key, .min = min, .max = max, .default_value = min});
}

int count_in(const Json& object, std::string_view key, int min, int max) {
  return static_cast<int>(number_in(object, key, min, max));
}

Json each_feature(auto value_of) {
  Json json = Json::object();
  for (const Feature feature : all_features) json[feature_name(feature)] = value_of(feature);
  return json;
}

Tries read_tries(const Json& json) {
  return {number_in(json, "cleared", 0, 1e9), number_in(json, "failed", 0, 1e9)};
}

Json tries_json(const Tries& tries) {
  return {{"cleared", tries.cleared}, {"failed", tries.failed}};
}

Json scorecard_json(const Scorecard& scorecard) {
  Json json{
      {"runs", scorecard.runs},
      {"best", scorecard.best},
      {"pace", scorecard.pace},
      {"blocks", tries_json(scorecard.blocks)},
      {"features", each_feature([&](Feature one) { return tries_json(scorecard.features[one]); })},
      {"warm_up", nullptr},
  };
  if (const std::optional<WarmUp>& warm_up = scorecard.warm_up) {
    json["warm_up"] = {{"timing_error", number_json(warm_up->timing_error_ms)},
                       {"blocks", warm_up->blocks},
                       {"risks", each_feature([&](Feature one) { return warm_up->risks[one]; })}};
  }
  return json;
}

Block read_block(const Json& json) {
  Block block{.col = count_in(json, "col", 0, max_level_side),
              .width = count_in(json, "width", 1, 100),
              .row = count_in(json, "row", 1, chain_rows - 1),
              .steps = count_in(json, "steps", -chain_rows, chain_rows),
              .enemies = count_in(json, "enemies", 0, 10)};
  for (const Feature feature : all_features) {
    block.features[feature] =
        std::ranges::contains(list_field(json, "features"), Json(feature_name(feature)));
  }
  for (const Json& coin : list_field(json, "coins")) {
    block.coins.push_back({integer_field(coin, "col"), integer_field(coin, "row")});
  }
  return block;
}

}  // namespace

Scorecard read_scorecard(const Json& json) {
  Scorecard scorecard{.runs = count_in(json, "runs", 0, 1'000'000'000),
                      .best = count_in(json, "best", 0, max_level_side),
                      .pace = number_in(json, "pace", 0, 1),
                      .blocks = read_tries(field(json, "blocks"))};
  for (const Feature feature : all_features) {
    scorecard.features[feature] = read_tries(field(field(json, "features"), feature_name(feature)));
  }
  if (const Json& stored = field(json, "warm_up"); !stored.is_null()) {
    WarmUp warm_up{.timing_error_ms = number_in(stored, "timing_error", 1, 1000),
                   .blocks = count_in(stored, "blocks", 0, 1'000'000)};
    for (const Feature feature : all_features) {
      warm_up.risks[feature] = number_in(field(stored, "risks"), feature_name(feature), 1e-6, 5);
    }
    scorecard.warm_up = warm_up;
  }
  return scorecard;
}

Json scorecard_fields(const Scorecard& scorecard) {
  const PerFeature<double> risks = scorecard.risks();
  const PerFeature<double> early = chances_of(scorecard, 0);
  const PerFeature<double> late = chances_of(scorecard, 1);
  const auto learned = [&](Feature feature) -> Json {
    return {{"tries", scorecard.features[feature].total()},
            {"failures", scorecard.features[feature].failed},
            {"risk", risks[feature]},
            {"early", early[feature]},
            {"late", late[feature]}};
  };
  return {{"scorecard", scorecard_json(scorecard)},
          {"needs_warm_up", needs_warm_up(scorecard)},
          {"learned", each_feature(learned)}};
}

Chain read_chain(const Json& request) {
  Chain chain;
  for (const Json& block : list_field(request, "chain")) chain.push_back(read_block(block));
  return chain;
}

Json chain_json(const Chain& chain) {
  Json blocks = Json::array();
  for (const Block& block : chain) {
    Json coins = Json::array();
    for (const Cell coin : block.coins) coins.push_back(cell_json(coin));
    blocks.push_back({{"col", block.col},
                      {"width", block.width},
                      {"row", block.row},
                      {"steps", block.steps},
                      {"features", features_json(block.features)},
                      {"enemies", block.enemies},
                      {"coins", coins}});
  }
  return blocks;
}

Json course_json(const Chain& chain, const Profile& profile, const std::string& name) {
  const LevelFile file = level_of(chain, profile);
  Json course{{"level", level_json(name, file)},
              {"physics", profile_json(profile)},
              {"start", cell_json(start_of(file))},
              {"goal", goal_json(goal_of(file))}};
  for (const char* const end : {"start", "goal"}) course[end]["guessed"] = false;
  return course;
}

Json features_json(const Features& features) {
  Json names = Json::array();
  for (const Feature feature : all_features) {
    if (features[feature]) names.push_back(feature_name(feature));
  }
  return names;
}

Json totals_json(const RunTotals& totals) {
  const auto share = [&](Feature feature) {
    return number_json(static_cast<double>(totals.with[feature]) / static_cast<double>(totals.met));
  };
  return {{"mean_blocks", number_json(static_cast<double>(totals.cleared) / totals.runs)},
          {"shares", each_feature(share)}};
}

}  // namespace leeway
