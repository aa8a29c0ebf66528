#include "cli/runner.hpp"

#include <fmt/format.h>

#include "cli/files.hpp"
#include "cli/requests.hpp"
#include "cli/timed_job.hpp"
#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "engine/job.hpp"
#include "engine/setup.hpp"

namespace leeway {
namespace {

Json runner_setup(const Options& options) {
  Json setup = physics_setup(options);
  setup["runs"] = value_or_null(options.runs);
  setup["difficulty"] = value_or_null(options.difficulty);
  setup["blocks"] = value_or_null(options.blocks);
  return setup;
}

Json skills_in(const Options& options) {
  Json skills = Json::object();
  for (const std::string_view skill : options.skills) {
    const std::size_t equals = skill.find('=');
    if (equals == std::string_view::npos) {
      throw InputError(
          fmt::format("--skill needs FEATURE=P, as in far=0, not {}", in_quotes(skill)));
    }
    skills[trim(skill.substr(0, equals))] = skill.substr(equals + 1);
  }
  return skills;
}

std::string comparison_of(const Json& result) {
  std::string table = fmt::format("  {:10}{:>11}", "", "Mean blocks");
  for (const auto& share : result.at("fixed").at("shares").items()) {
    table += fmt::format("{:>8}", share.key());
  }
  for (const auto& [key, label] : {std::pair("adaptive", "Adaptive"), {"fixed", "Fixed"}}) {
    table +=
        fmt::format("\n  {:10}{:11.2f}", label, result.at(key).at("mean_blocks").get<double>());
    for (const Json& share : result.at(key).at("shares")) {
      table += fmt::format("{:7.0f}%", share.is_null() ? 0 : 100 * share.get<double>());
    }
  }
  return table + "\n\nThe percentages are the shares of the blocks met that had each feature.\n";
}

Report test_abstractly(const Options& options, const Json& setup) {
  Json result = run_timed_job(request_for("test_runner", setup, {{"skills", skills_in(options)}}));
  result.erase("timing");
  std::string skills;
  for (const auto& skill : result.at("skills").items()) {
    skills +=
        fmt::format("{}{}={}", skills.empty() ? "" : " ", skill.key(), dump_json(skill.value()));
  }
  return {.json = result,
          .summary = fmt::format(
              "{} at difficulty {}, by an agent with {}.\n\n{}", counted(result.at("runs"), "run"),
              dump_json(result.at("difficulty")), skills, comparison_of(result))};
}

Report test_simulated(const Options& options, Json setup) {
  setup["style"] = options.styles.front();
  setup["warms_up"] = !options.skips_warm_up;
  const Json adaptive = run_timed_job(request_for("simulate_runs", setup));
  const Json fixed = run_timed_job(request_for("simulate_runs", setup, {{"adapts", false}}));
  Json result{{"simulated", options.styles.front()},
              {"runs", adaptive.at("scorecard").at("runs")},
              {"seed", seed_in(setup)}};
  for (const char* const key : {"mean_blocks", "shares", "learned"}) {
    result["adaptive"][key] = adaptive.at(key);
    result["fixed"][key] = fixed.at(key);
  }
  std::string risks;
  for (const auto& feature : adaptive.at("learned").items()) {
    risks += fmt::format("  {} {:.2f}", feature.key(), feature.value().at("risk").get<double>());
  }
  return {.json = result,
          .summary = fmt::format(
              "{}, {}.\n\n{}The risks that the runner learned, where above 1 is a weakness:\n{}\n",
              text_field(adaptive, "name"), counted(result.at("runs"), "run"),
              comparison_of(result), risks)};
}

}  // namespace

Report test_runner(const Options& options) {
  const Json setup = runner_setup(options);
  return options.styles.empty() ? test_abstractly(options, setup) : test_simulated(options, setup);
}

Report generate_levels(const Options& options) {
  const Json setup = runner_setup(options);
  if (options.text_out) check_writable(*options.text_out);
  std::string text;
  for (int level = 0; level < options.count; ++level) {
    const Json made = run_job(request_for("generate", setup, {{"seed", seed_in(setup) + level}}));
    text += (level > 0 ? "\n" : "") + text_field(made, "text");
  }
  if (!options.text_out) return {.json = {{"text", text}}, .summary = text};
  write_file(*options.text_out, text);
  return {.json = {{"text", text}},
          .summary = fmt::format("Wrote {}.\n", counted(options.count, "level"))};
}

}  // namespace leeway
