#include "core/base/warning.hpp"

#include <algorithm>

#include "core/base/error.hpp"

namespace leeway {

void add_warnings(Warnings& warnings, const Warnings& more) {
  for (const Warning& warning : more) {
    if (!std::ranges::contains(warnings, warning.message, &Warning::message)) {
      warnings.push_back(warning);
    }
  }
}

void add_warnings(Warnings& warnings, WarningCode code, const std::vector<std::string>& messages) {
  for (const std::string& message : messages) warnings.push_back({code, message});
}

WarningFields Stored<Warnings>::write(const Warnings& warnings) {
  WarningFields fields;
  std::vector<WarningCode> codes;
  for (const auto& [code, message] : warnings) {
    fields.warnings.push_back(message);
    codes.push_back(code);
  }
  if (!codes.empty()) fields.warning_codes = std::move(codes);
  return fields;
}

Warnings Stored<Warnings>::read(const WarningFields& fields) {
  const std::vector<WarningCode> codes = fields.warning_codes.value_or(std::vector<WarningCode>());
  if (codes.size() != fields.warnings.size()) throw InputError("each warning needs a code");
  Warnings warnings;
  for (const WarningCode code : codes)
    warnings.emplace_back(code, fields.warnings[warnings.size()]);
  return warnings;
}

}  // namespace leeway
