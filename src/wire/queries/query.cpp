#include "wire/queries/query.hpp"

#include "core/base/decoding.hpp"
#include "core/base/lookup.hpp"
#include "games/profile/mechanics/mechanic_key.hpp"
#include "wire/queries/design_queries.hpp"
#include "wire/queries/route_queries.hpp"

namespace leeway {
namespace {

/// Even a null one is repeated.
QueryId id_in(const Json& query) {
  QueryId found;
  if (kind_of(query) != JsonKind::Object) return found;
  for (const auto& [key, value] : object_entries(query, "query")) {
    if (key == "id") found.id = RawJson<>{share(value)};
  }
  return found;
}

struct QueryCommand {
  std::string_view name;
  QueryAnswer (*answer)(Question&) = nullptr;
};

constexpr std::array query_commands{
    QueryCommand{"check", answer_check},       QueryCommand{"solve", answer_solve},
    QueryCommand{"rate", answer_rate},         QueryCommand{"inspect", answer_inspect},
    QueryCommand{"simulate", answer_simulate}, QueryCommand{"perturb", answer_perturb},
    QueryCommand{"audit", answer_audit},       QueryCommand{"convert", answer_convert},
    QueryCommand{"generate", answer_generate}, QueryCommand{"fit", answer_fit},
    QueryCommand{"repair", answer_repair},     QueryCommand{"link", answer_link},
};

QueryAnswer refusal(const QueryId& id, const InputError& error) {
  return {joined_json(id, bad_input(error), NoRoute()), Status::BadInput};
}

QueryAnswer answer_command(const QueryId& id, Query query, const QueryContext& context) {
  const auto& command = find_named<QueryCommand>(query_commands, &QueryCommand::name,
                                                 query.command.value_or("check"), "command");
  Question question(id, std::move(query), context);
  return command.answer(question);
}

}  // namespace

Query read_query(const Json& given, Query defaults) {
  decode(given, "a query", defaults);
  return defaults;
}

QueryAnswer answer_query(Query query, const QueryContext& context) {
  try {
    return answer_command({}, std::move(query), context);
  } catch (const InputError& error) {
    return refusal({}, error);
  }
}

QueryAnswer answer_query_text(std::string_view text, const QueryContext& context) {
  QueryId id;
  try {
    check_file_size(text.size());
    const SharedJson given = parse_shared_json(text, query_limits);
    id = id_in(*given);
    return answer_command(id, read_query(*given, context.defaults), context);
  } catch (const InputError& error) {
    return refusal(id, error);
  }
}

RawJson<> answer_query_file(const FileRequest& request) {
  return {answer_query_text(request.file.value).json};
}

RawJson<> answer_query_with_level(const QueryWithLevel& request) {
  Query defaults{.level = {to_json(std::string(request.file.value))}};
  return {answer_query(read_query(json_in(request.query.json), std::move(defaults))).json};
}

Changes sort_changes(const Dictionary<Scalar>& changes) {
  Changes sorted;
  for (const auto& change : changes) {
    (is_physics_key(change.first) ? sorted.physics : sorted.search).push_back(change);
  }
  return sorted;
}

}  // namespace leeway
