#pragma once

// Makes a JSON job of any command's function.

#include <vector>

#include "core/json/codec.hpp"
#include "wire/commands/command.hpp"

namespace leeway {

template <class Returned>
struct ResultOf {
  using Type = Returned;
};

template <class Result>
struct ResultOf<JobPtr<Result>> {
  using Type = Result;
};

/// The request's and the result's struct of a command's function.
template <auto function>
struct Signature {
  using Request = decltype(shapes::argument_of(function));
  using Returned = decltype(function(std::declval<const Request&>()));
  using Result = ResultOf<Returned>::Type;
};

/// Gives a request's file and clock to whichever of its members, or its groups', are for them.
template <class Request>
void lend(Request& request, const JsonRequest& given) {
  boost::pfr::for_each_field(request, [&]<class Member>(Member& member) {
    if constexpr (std::same_as<Member, Unlisted<std::string_view>>) {
      member.value = given.file;
    } else if constexpr (std::same_as<Member, Unlisted<Clock>>) {
      member.value = given.clock;
    } else if constexpr (requires { Member::flattened; }) {
      lend(member, given);
    }
  });
}

template <class Result>
JsonResult json_result(Result&& result) {
  JsonResult written{to_json(result)};
  if constexpr (requires { result.attachment; })
    written.attachment = std::forward<Result>(result).attachment.value;
  return written;
}

JobPtr<JsonResult> finished_job(JsonResult result);

template <auto function>
JobPtr<JsonResult> start_json_job(const JsonRequest& given) {
  using Types = Signature<function>;
  auto request = from_json<typename Types::Request>(given.json, "a request");
  lend(request, given);
  if constexpr (std::same_as<typename Types::Returned, typename Types::Result>) {
    return finished_job(json_result(function(request)));
  } else {
    return then(function(request), json_result<typename Types::Result>);
  }
}

struct CommandTable {
  std::vector<Command> commands;

  template <auto function>
  void add(std::string_view name) {
    commands.push_back({name, start_json_job<function>});
  }
};

}  // namespace leeway
