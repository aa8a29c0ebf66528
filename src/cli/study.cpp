#include "cli/study.hpp"

#include <fmt/format.h>

#include <utility>
#include <vector>

#include "analysis/difficulty/style.hpp"
#include "cli/imitation.hpp"
#include "cli/ordered_pool.hpp"
#include "cli/training.hpp"
#include "engine/job.hpp"
#include "labs/imitation/method.hpp"

namespace leeway {
namespace {

constexpr std::size_t player_count = named_styles.size();

std::string heading(std::string_view title, std::span<const std::string_view> columns) {
  std::string text = fmt::format("\n{}\n  {:12}", title, "");
  for (const std::string_view column : columns)
    text += fmt::format("{:>{}}", column, column.size() + 2);
  return text + "\n";
}

/// A row for each player, and one of means. `value` takes a player's place and a column's.
std::string table(std::string_view title, std::span<const std::string_view> columns, auto value) {
  std::string text = heading(title, columns);
  std::vector<double> sums(columns.size());
  for (std::size_t row = 0; row <= player_count; ++row) {
    const bool is_mean = row == player_count;
    text += fmt::format("  {:12}", is_mean ? "mean" : named_styles.at(row).name);
    for (std::size_t column = 0; column < columns.size(); ++column) {
      const double figure = is_mean ? sums[column] / player_count : value(row, column);
      sums[column] += figure;
      text += fmt::format("{:{}.0f}", figure, columns[column].size() + 2);
    }
    text += "\n";
  }
  return text;
}

std::string summary_of(const Json& players) {
  // In the paper's order.
  const std::vector<std::string_view> methods{"backpropagation", "neuroevolution", "scripting",
                                              "fitted", "baseline"};
  std::vector<std::string_view> columns{"player"};
  columns.insert(columns.end(), methods.begin(), methods.end());
  const auto own = [&](const char* key, std::span<const std::string_view> names) {
    return [&players, key, names](std::size_t row, std::size_t column) {
      return field(players.at(row).at("held_out"), names[column]).at(key).get<double>();
    };
  };
  std::string text =
      fmt::format("Simulated players, each tested on {} levels that were held out from training.\n",
                  integer_field(players.front().at("held_out"), "plays")) +
      table("Score (the paper's Table 3)", columns, own("score", columns)) +
      table("Levels finished", columns, own("finished", columns)) +
      table("Similarity, from 0 to 1,050 (Table 4)", methods, own("similarity", methods));

  std::vector<std::string_view> names;
  names.reserve(player_count);
  for (const NamedStyle& style : named_styles) names.push_back(style.name);
  for (const Method method : learning_methods) {
    const auto index = std::to_underlying(method);
    const auto across = [&](std::size_t row, std::size_t column) {
      return field(field(players.at(row).at("similarity_to"), names[column]),
                   method_names.at(index))
          .get<double>();
    };
    text += table(
        fmt::format("{}: each row's model against each column's plays", method_labels.at(index)),
        names, across);
  }
  return text;
}

}  // namespace

Report study_imitation(const Options& options) {
  Json players = Json::array();
  std::vector<Json> models;
  std::vector<Json> tests;
  for (const NamedStyle& style : named_styles) {
    models.push_back(train_on_simulated(std::string(style.name), options));
    tests.push_back(simulated_plays(std::string(style.name), options, 1));
    players.push_back({{"simulated", style.name}, {"fitted", models.back().at("fitted")}});
  }

  std::size_t done = 0;
  OrderedPool pool(options.jobs, [&](const Json& assessed) {
    const std::size_t row = done / player_count;
    const std::size_t column = done++ % player_count;
    if (row == column) players[row]["held_out"] = assessed;
    Json& entry = players[row]["similarity_to"][named_styles.at(column).name];
    for (const std::string_view method : method_names) {
      entry[method] = field(assessed, method).at("similarity");
    }
  });
  for (const Json& model : models) {
    for (const Json& plays : tests) {
      pool.submit([&] {
        return run_job({{"command", "assess_model"},
                        {"model", model},
                        {"plays", plays},
                        {"seed", value_or_null(options.seed)}});
      });
    }
  }
  pool.finish();
  return {.json = {{"players", players}}, .summary = summary_of(players)};
}

}  // namespace leeway
