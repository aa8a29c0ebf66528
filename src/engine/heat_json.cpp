#include "engine/heat_json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace leeway {
namespace {

constexpr int max_heat_plays = 1'000'000;

void check_plays(int plays) {
  if (plays >= 0 && plays <= max_heat_plays) return;
  throw InputError(fmt::format("a heat map holds from 0 to {} plays", with_commas(max_heat_plays)));
}

void read_run(const Json& run, HeatSource& source) {
  const auto is_count = [](const Json& value) {
    return value.is_number_integer() && value >= 0 && value <= max_heat_plays;
  };
  if (!run.is_array() || run.size() < 3 || !std::ranges::all_of(run, is_count)) {
    throw InputError("each run of a heat map must list a row, a column and counts, all from 0 up");
  }
  Cell cell{.col = run[1], .row = run[0]};
  for (std::size_t index = 2; index < run.size(); ++index, ++cell.col) {
    if (run[index] > source.plays) throw InputError("a heat map counts more plays than it has");
    source.heat.set(cell, run[index]);
  }
}

}  // namespace

void HeatSource::add(std::vector<Cell> cells) {
  check_plays(++plays);
  add_play(heat, std::move(cells));
}

void HeatSource::add(const HeatSource& other, const Level& level) {
  plays += other.plays;
  check_plays(plays);
  is_simulated |= other.is_simulated;
  for_each_cell(level, [&](Cell cell) { heat.set(cell, heat.at(cell) + other.heat.at(cell)); });
}

HeatSource read_heat_source(const Json& json, const Level& level) {
  HeatSource source{.name = shortened(text_field(json, "name")),
                    .plays = integer_field(json, "plays"),
                    .is_simulated = flag_field(json, "simulated", false),
                    .heat = HeatMap(level)};
  check_plays(source.plays);
  for (const Json& run : list_field(json, "runs")) read_run(run, source);
  return source;
}

Json heat_source_json(const HeatSource& source, const Level& level) {
  Json runs = Json::array();
  for_each_cell(level, [&](Cell cell) {
    if (source.heat.at(cell) == 0) return;
    if (source.heat.at({cell.col - 1, cell.row}) == 0) runs.push_back({cell.row, cell.col});
    runs.back().push_back(source.heat.at(cell));
  });
  return {{"name", source.name},
          {"plays", source.plays},
          {"simulated", source.is_simulated},
          {"runs", runs}};
}

std::vector<HeatSource> read_heat_sources(const Json& request, const Level& level) {
  const std::span<const Json> listed = list_field(request, "heat_map");
  if (listed.size() > max_heat_sources) {
    throw InputError(fmt::format("a heat map has at most {} sources", max_heat_sources));
  }
  std::vector<HeatSource> sources;
  for (const Json& source : listed) sources.push_back(read_heat_source(source, level));
  return sources;
}

HeatSource pooled_heat(const Json& request, const Level& level) {
  HeatSource pooled{.heat = HeatMap(level)};
  for (const HeatSource& source : read_heat_sources(request, level)) pooled.add(source, level);
  if (std::vector<Cell> path = marked_path(level); pooled.plays == 0 && !path.empty()) {
    pooled.add(std::move(path));
  }
  return pooled;
}

SearchSettings settings_in(const Json& request, const SearchChoice& choice, const Setup& setup) {
  SearchSettings settings = settings_of(choice, setup.profile, setup.noise.seed);
  if (settings.heat_weight == 0) return settings;
  const Level& level = *setup.course.level;
  const HeatSource pooled = pooled_heat(request, level);
  if (pooled.plays > 0) settings.follow(pooled.heat, level, setup.profile);
  return settings;
}

std::vector<Cell> cells_of(const AnyGame& game, const Replay& inputs, int frames) {
  return std::visit([&](const auto& typed) { return cells_passed(typed, inputs, frames); }, game);
}

double route_similarity(const Setup& setup, const Replay& inputs, const HeatMap& heat) {
  const int frame_limit = default_frame_limit(setup.profile, inputs);
  HeatMap own(*setup.course.level);
  add_play(own, cells_of(setup.game(), inputs, frame_limit));
  return similarity(own, heat, *setup.course.level);
}

}  // namespace leeway
