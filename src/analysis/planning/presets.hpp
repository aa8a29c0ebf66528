#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "analysis/planning/search_settings.hpp"

namespace leeway {

/// Leeway's own searches may improve between versions. The others are frozen.
enum class PresetGroup : std::uint8_t { Own, Classroom, Thesis, Tremblay };

struct Preset {
  std::string_view name;
  /// Plain words first, and the thesis's term second.
  std::string_view label;
  std::string_view help;
  PresetGroup group = PresetGroup::Thesis;
};

/// The presets to offer. Names such as "acm-3" or "cam-24-4" work too.
std::span<const Preset> listed_presets();

/// The parameters that a preset sets under a physics. Throws InputError for an unknown name.
ParameterValues preset_values(std::string_view name, const Profile& profile);

/// Empty for a frozen search.
std::optional<int> preset_revision(std::string_view name);

/// A listed preset's label; any other name stands for itself.
std::string_view preset_label(std::string_view name);

}  // namespace leeway
