#include "engine/model_json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/error.hpp"
#include "core/base/lookup.hpp"
#include "core/base/text.hpp"
#include "games/profile_file.hpp"

namespace leeway {
namespace {

constexpr double greatest_weight = 1e6;
constexpr std::size_t longest_script = 100;

double required_number(const Json& object, std::string_view key, double min, double max) {
  if (field(object, key).is_null()) {
    throw InputError(fmt::format("the field {} is missing", in_quotes(key)));
  }
  return parameter_field(object, {.key = key, .min = min, .max = max});
}

/// Finer digits change nothing, and would treble a file.
Json rounded(double value) {
  return number_json(std::round(value * 10'000) / 10'000);
}

Style read_style(const Json& json) {
  return {.timing_error_ms = required_number(json, "timing_error", 0, 200),
          .caution = required_number(json, "caution", 0, 5),
          .pace = required_number(json, "pace", 0.1, 1),
          .taste = {required_number(json, "heights", -1, 1), required_number(json, "air", -1, 1)}};
}

unsigned place_of(std::span<const Term> terms, const Json& name, std::string_view kind) {
  const std::string text = name.is_string() ? name.get<std::string>() : dump_json(name);
  return static_cast<unsigned>(&find_named(terms, &Term::name, text, kind) - terms.data());
}

Script read_script(const Json& model) {
  const Json& rules = field(model, "scripting");
  if (!rules.is_array() || rules.size() > longest_script) {
    throw InputError(
        fmt::format(R"(the field "scripting" must list up to {} rules)", longest_script));
  }
  Script script;
  for (const Json& listed : rules) {
    Rule rule{.act = static_cast<Act>(place_of(rule_actions, field(listed, "do"), "action"))};
    for (const Json& condition : list_field(listed, "if")) {
      rule.conditions |= 1U << place_of(rule_conditions, condition, "condition");
    }
    if (rule.conditions == 0) throw InputError(R"(each rule needs a condition under "if")");
    script.push_back(rule);
  }
  return script;
}

Json script_json(const Script& script) {
  Json rules = Json::array();
  for (const Rule& rule : script) {
    Json conditions = Json::array();
    for (unsigned bit = 0; bit < rule_conditions.size(); ++bit) {
      if ((rule.conditions >> bit & 1U) != 0) conditions.push_back(rule_conditions.at(bit).name);
    }
    rules.push_back({{"if", conditions},
                     {"do", rule_actions.at(std::to_underlying(rule.act)).name},
                     {"words", rule_in_words(rule)}});
  }
  return rules;
}

Json normalise_held_out(const Json& json) {
  const auto figures = [](const Json& row, std::initializer_list<std::string_view> keys) {
    Json normal = Json::object();
    for (const std::string_view key : keys)
      normal[key] = rounded(required_number(row, key, 0, 1e9));
    return normal;
  };
  Json normal = figures(json, {"plays"});
  normal["unseen_levels"] = flag_field(json, "unseen_levels", false);
  normal["player"] = figures(field(json, "player"), {"score", "finished"});
  for (const std::string_view method : method_names) {
    normal[method] = figures(field(json, method), {"similarity", "score", "finished"});
  }
  return normal;
}

}  // namespace

Weights read_weights(const Json& json, std::string_view key) {
  const std::span<const Json> listed = list_field(json, key);
  const auto is_weight = [](const Json& value) {
    return value.is_number() && std::abs(value.get<double>()) <= greatest_weight;
  };
  Weights weights{};
  if (listed.size() != weights.size() || !std::ranges::all_of(listed, is_weight)) {
    throw InputError(fmt::format("the field {} must list {} weights, each of at most a million",
                                 in_quotes(key), weights.size()));
  }
  std::ranges::transform(listed, weights.begin(),
                         [](const Json& value) { return value.get<double>(); });
  return weights;
}

Model read_model(const Json& json) {
  return {.style = read_style(field(json, "fitted")),
          .script = read_script(json),
          .evolved = read_weights(json, "neuroevolution"),
          .supervised = read_weights(json, "backpropagation")};
}

Json model_part_json(const Model& model, Method method) {
  if (method == Method::Scripting) return script_json(model.script);
  if (method == Method::Fitted) {
    const Style& style = model.style;
    return {{"timing_error", rounded(style.timing_error_ms)},
            {"caution", rounded(style.caution)},
            {"pace", rounded(style.pace)},
            {"heights", rounded(style.taste.heights)},
            {"air", rounded(style.taste.air)}};
  }
  Json weights = Json::array();
  for (const double weight : method == Method::Neuroevolution ? model.evolved : model.supervised) {
    weights.push_back(rounded(weight));
  }
  return weights;
}

Json normalise_model(const Json& json) {
  if (field(json, "leeway") != "model") throw InputError("this is not a Leeway model");
  check_version(json, "model", model_version);
  Json normal{{"leeway", "model"},
              {"version", model_version},
              {"name", shortened(text_field(json, "name"))},
              {"simulated", flag_field(json, "simulated", false)},
              {"physics", profile_json(read_profile(field(json, "physics")))},
              {"plays", rounded(required_number(json, "plays", 0, 1e9))}};
  if (const Json& held_out = field(json, "held_out"); !held_out.is_null()) {
    normal["held_out"] = normalise_held_out(held_out);
  }
  const Model model = read_model(json);
  for (const Method method : learning_methods) {
    normal[method_names.at(std::to_underlying(method))] = model_part_json(model, method);
  }
  return normal;
}

}  // namespace leeway
