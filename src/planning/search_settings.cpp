#include "planning/search_settings.hpp"

#include <array>

#include "planning/presets.hpp"

namespace leeway {
namespace {

using Kind = Parameter::Kind;

// In the order of ModifierTarget and Estimate.
constexpr std::array<std::string_view, 2> target_names{"cost", "heuristic"};
constexpr std::array<std::string_view, 2> estimate_names{"straight-line", "admissible"};

// The upper limits keep every sum of costs far inside 64 bits.
constexpr Parameter multiplier(std::string_view key, std::string_view label,
                               std::string_view help) {
  return {.key = key,
          .label = label,
          .min = 0.01,
          .max = 100,
          .default_value = 1,
          .unit = "×",
          .help = help};
}

constexpr Parameter frame_count(std::string_view key, std::string_view label, double default_value,
                                double max, std::string_view help) {
  return {.key = key,
          .label = label,
          .kind = Kind::Integer,
          .min = 1,
          .max = max,
          .default_value = default_value,
          .unit = "frames",
          .help = help};
}

constexpr Parameter choice(std::string_view key, std::string_view label,
                           std::span<const std::string_view> choices, std::string_view help) {
  return {.key = key, .label = label, .kind = Kind::Choice, .choices = choices, .help = help};
}

constexpr std::array parameters{
    multiplier("nom", "No input",
               "NOM: multiplies a step that makes no input. Below 1 it rewards keeping still "
               "hands."),
    multiplier("acm", "Any input", "ACM: multiplies a step that presses or releases a button."),
    multiplier("cam", "Quick input",
               "CAM: multiplies an input that follows the previous one within its window."),
    frame_count("cam_window", "Quick means within", 36, 600,
                "The longest gap between two inputs to which CAM applies."),
    multiplier("pcam", "Quick input, fading",
               "PCAM: like CAM, but fades to 1 as the gap nears the end of its window."),
    frame_count("pcam_window", "Fades over", 42, 600, "The gap at which PCAM has faded to 1."),
    frame_count("frame_skip", "Step length", 6, 60,
                "Frame skip: the frames between two decisions. Shorter steps allow finer timing "
                "and take far more work."),
    choice("modifiers_on", "Multiply the", target_names,
           "What the modifiers multiply: the step's cost, as in the thesis's Algorithm 3, or the "
           "heuristic, as in its section 3.3.5."),
    choice("heuristic", "Heuristic", estimate_names,
           "The estimate of the time left. The thesis's straight line can overestimate; the "
           "admissible one never does."),
};

}  // namespace

std::span<const Parameter> search_parameters() {
  return parameters;
}

void SearchChoice::set(std::string_view key, std::string_view value) {
  changes.insert_or_assign(std::string(key), find_parameter(parameters, key).parse(value));
}

ParameterValues resolve(const SearchChoice& choice, const Profile& profile) {
  // Inserting never overwrites, so the strongest source comes first.
  ParameterValues values = choice.changes;
  values.merge(preset_values(choice.preset));
  values.emplace("frame_skip", profile.step_frames);
  for (const Parameter& parameter : parameters) {
    values.emplace(parameter.key, parameter.default_value);
  }
  return values;
}

SearchSettings settings_of(const SearchChoice& choice, const Profile& profile) {
  const ParameterValues values = resolve(choice, profile);
  const auto whole = [&](const std::string& key) { return static_cast<int>(values.at(key)); };
  SearchSettings settings{
      .step_frames = whole("frame_skip"),
      .modifiers = {.nom = values.at("nom"),
                    .acm = values.at("acm"),
                    .cam = values.at("cam"),
                    .cam_window = whole("cam_window"),
                    .pcam = values.at("pcam"),
                    .pcam_window = whole("pcam_window")},
      .target = static_cast<ModifierTarget>(whole("modifiers_on")),
      .estimate = static_cast<Estimate>(whole("heuristic")),
  };
  settings.is_optimal = settings.estimate == Estimate::Admissible &&
                        settings.modifiers.are_neutral() &&
                        profile.step_frames % settings.step_frames == 0;
  return settings;
}

}  // namespace leeway
