#pragma once

#include <string>
#include <vector>

#include "labs/experiments/wording.hpp"

namespace leeway {

/// A chart, or else a table with a title.
struct Exhibit {
  std::string name;
  std::string note;
  Omittable<std::string> svg;
  Omittable<std::string> title;
  Omittable<TextTable> table;
};

/// In order. Clock readings appear only if the summary has its `timing`.
std::vector<Exhibit> exhibits_of(const ExperimentSummary& summary);

}  // namespace leeway
