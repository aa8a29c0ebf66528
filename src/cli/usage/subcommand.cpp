#include "cli/usage/subcommand.hpp"

#include <sched.h>

#include <algorithm>

#include "cli/system/files.hpp"
#include "cli/system/terminal.hpp"

namespace leeway {
namespace {

/// A cluster's scheduler may allow fewer than the machine has.
int usable_cores() {
  cpu_set_t allowed;
  return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

struct PathCollector {
  std::vector<std::string> paths;

  void operator()(std::string* path) { paths.push_back(*path); }
  void operator()(std::optional<std::string>* path) { paths.push_back(path->value_or("")); }
  void operator()(std::vector<std::string>* more) {
    paths.insert(paths.end(), more->begin(), more->end());
  }
  void operator()(PathPairs* pairs) {
    for (const auto& [first, second] : *pairs) paths.insert(paths.end(), {first, second});
  }
  void operator()(void* /*no_path*/) {}
};

std::vector<std::string> paths_with(FileUse use, const std::deque<Option>& options) {
  PathCollector collector;
  for (const Option& option : options) {
    if (option.use == use) std::visit(collector, option.target);
  }
  return collector.paths;
}

}  // namespace

ExitStatus exit_status_of(Status status) {
  switch (status) {
    case Status::Solved:
      return ExitStatus::Done;
    case Status::NoPath:
      return ExitStatus::NoPath;
    case Status::NotFound:
      return ExitStatus::NotFound;
    case Status::BadInput:
      return ExitStatus::BadInput;
  }
  return ExitStatus::InternalError;
}

Subcommand::Subcommand(std::string its_name, std::string its_summary)
    : name(std::move(its_name)),
      summary(std::move(its_summary)),
      options{.command = name, .jobs = usable_cores()} {}

Option& Subcommand::add(Option option) {
  if (!option.group && !described.empty()) option.group = described.back().group;
  return described.emplace_back(std::move(option));
}

Option& Subcommand::option(std::string_view names) {
  return described.at(std::ranges::find(described, names, &Option::names) - described.begin());
}

void Subcommand::reword(std::string_view names, std::string help, const char* group) {
  option(names).help = std::move(help);
  if (group != nullptr) option(names).group = group;
}

void Subcommand::protect_inputs() const {
  for (const std::string& output : paths_with(FileUse::Output, described)) {
    for (const std::string& input : paths_with(FileUse::Input, described))
      refuse_overwrite(output, input);
  }
}

void Subcommand::print(const SharedJson& json, std::string_view text) const {
  if (options.wants_json) {
    print_json(*json);
  } else {
    print_text(text);
  }
}

}  // namespace leeway
