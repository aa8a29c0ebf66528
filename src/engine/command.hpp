#pragma once

// What the two tables of commands share: starter_commands.cpp and all_commands.cpp.

#include <memory>
#include <span>
#include <string_view>

#include "engine/job.hpp"
#include "engine/request.hpp"

namespace leeway {

struct Command {
  std::string_view name;
  std::unique_ptr<Job> (*start)(const Request&) = nullptr;
};

std::unique_ptr<Job> finished_job(Json result);

/// Starts a command that is quick enough to need no slicing.
template <Json (*answer)(const Request&)>
std::unique_ptr<Job> at_once(const Request& request) {
  return finished_job(answer(request));
}

/// What the page needs to show its first routes. A module that names only these links little else.
std::span<const Command> starter_commands();
std::span<const Command> all_commands();

/// Throws InputError if the request's command is not among these.
std::unique_ptr<Job> start_command(std::span<const Command> commands, const Request& request);

}  // namespace leeway
