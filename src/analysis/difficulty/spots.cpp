#include "analysis/difficulty/spots.hpp"

#include <ankerl/unordered_dense.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>

#include "core/base/text.hpp"

namespace leeway {
namespace {

constexpr std::size_t most_spots = 5;
/// Fewer deaths than this, or a smaller risk, could be mere chance.
constexpr std::size_t least_deaths = 3;
constexpr double least_risk = 0.01;
/// Deaths of one cause are one spot when they are within this many tiles of its middle.
constexpr int spot_radius = 3;
constexpr int narrow_tiles = 3;
/// About what a running jump clears under the built-in physics. It shapes how spots are bounded and
/// worded, and never a clear rate.
constexpr int widest_jump_tiles = 8;

Cell cell_at(Point feet, const Level& level) {
  return {.col = std::clamp(static_cast<int>(std::floor(feet.x)), 0, level.width() - 1),
          .row = std::clamp(row_of_feet(feet.y), 0, level.height() - 1)};
}

struct Columns {
  int first = 0;
  int last = 0;

  [[nodiscard]] int width() const { return last - first + 1; }
};

/// The level as a jump from one row sees it: each column has something to land on, or is open.
class Skyline {
 public:
  Skyline(const Level& level, int row) : level_(&level), row_(row) {}

  /// A block with room to run beneath it is a landing only where the pit is too wide without it.
  [[nodiscard]] bool has_floor(int col) const {
    const auto has_ground = [&](int other) { return has_floor_from({other, row_ - 1}); };
    if (has_ground(col)) return true;
    return has_floor_from({col, row_ - 3}) &&
           run_around(col, widest_jump_tiles, has_ground).width() > widest_jump_tiles;
  }

  /// The gap or the ledge that holds this column.
  [[nodiscard]] Columns run_at(int col) const {
    return run_around(col, level_->width(), [&](int other) { return has_floor(other); });
  }

  [[nodiscard]] int width_at(int col) const { return run_at(col).width(); }

 private:
  [[nodiscard]] bool has_floor_from(Cell top) const {
    for (int row = std::max(top.row, 0); row < level_->height(); ++row) {
      const Tile tile = level_->at({top.col, row});
      if (is_floor(tile) && tile != Tile::Void) return true;
    }
    return false;
  }

  /// The columns in a row around this one that are of its kind, up to `reach` on either side.
  [[nodiscard]] Columns run_around(int col, int reach,
                                   const std::function<bool(int)>& kind_of) const {
    const bool kind = kind_of(col);
    const Columns bounds{std::max(col - reach, 0), std::min(col + reach, level_->width() - 1)};
    Columns run{col, col};
    while (run.first > bounds.first && kind_of(run.first - 1) == kind) --run.first;
    while (run.last < bounds.last && kind_of(run.last + 1) == kind) ++run.last;
    return run;
  }

  const Level* level_;
  int row_;
};

std::string reason_for_fall(const Death& death, const Level& level) {
  const Cell from = cell_at(death.foothold, level);
  const Skyline skyline(level, from.row);
  const int step = death.place.x < death.foothold.x ? -1 : 1;
  const int last_col = std::clamp(cell_at(death.place, level).col + step, 0, level.width() - 1);
  int gap = 0;
  int ledge = 0;
  for (int col = from.col; (last_col - col) * step >= 0; col += step) {
    if (!skyline.has_floor(col)) {
      if (ledge > 0) return fmt::format("a ledge of {}: most jump past it", counted(ledge, "tile"));
      gap = skyline.width_at(col);
    } else if (gap > 0) {
      ledge = skyline.width_at(col);
    }
  }
  std::string place = gap > 0 ? "a gap of " + counted(gap, "tile") : "a drop";
  const int take_off = skyline.has_floor(from.col) ? from.col : from.col - step;
  if (skyline.has_floor(take_off) && skyline.width_at(take_off) <= narrow_tiles) {
    place += fmt::format(" after a ledge of {}", skyline.width_at(take_off));
  }
  return fmt::format("{}: most {}", place,
                     death.has_jumped ? "jump and fall short" : "run off the edge");
}

std::string reason_for(const Death& death, const Level& level) {
  if (death.cause == Cause::Pit) return reason_for_fall(death, level);
  if (death.cause == Cause::Stuck) return "a wall, a trap or a puzzle: they find no way on";
  const std::string_view meeting = death.has_jumped ? "in a jump" : "on foot";
  if (!death.culprit) return fmt::format("spikes: most hit them {}", meeting);
  if (death.enemies_near > 1)
    return fmt::format("several enemies at once: most are hit {}", meeting);
  return fmt::format("a {}: most are hit {}", entity_noun(*death.culprit), meeting);
}

/// A gap is one spot, however wide it is.
Columns columns_of_spot(Cell middle, Cause cause, const Level& level) {
  const Skyline skyline(level, middle.row);
  const bool is_wide_gap = cause == Cause::Pit && !skyline.has_floor(middle.col) &&
                           skyline.width_at(middle.col) > 2 * spot_radius + 1;
  if (!is_wide_gap) return {middle.col - spot_radius, middle.col + spot_radius};
  const Columns gap = skyline.run_at(middle.col);
  return {gap.first - 1, gap.last + 1};
}

/// Takes out of `deaths` those around the cell, and of the cause, that is riskiest.
std::vector<Death> take_worst_cluster(std::vector<Death>& deaths, const Level& level) {
  struct Key {
    Cell cell;
    int cause = 0;
    bool operator==(const Key&) const = default;
  };
  const auto key_of = [&](const Death& death) {
    return Key{cell_at(death.place, level), static_cast<int>(death.cause)};
  };
  ankerl::unordered_dense::map<Key, double, BytesHash> risks;
  for (const Death& death : deaths) risks[key_of(death)] += death.risk;

  Key worst;
  double most = 0;
  for (const auto& [key, own] : risks) {
    // Its own deaths count a little more, so that a spot is centred on its thickest part.
    double risk = own / 10;
    for (int col = key.cell.col - spot_radius; col <= key.cell.col + spot_radius; ++col) {
      for (int row = key.cell.row - spot_radius; row <= key.cell.row + spot_radius; ++row) {
        const auto near = risks.find({{col, row}, key.cause});
        if (near != risks.end()) risk += near->second;
      }
    }
    if (risk > most) {
      most = risk;
      worst = key;
    }
  }

  const Columns columns = columns_of_spot(worst.cell, static_cast<Cause>(worst.cause), level);
  const auto cluster = std::ranges::stable_partition(deaths, [&](const Death& death) {
    const auto [cell, cause] = key_of(death);
    return cause != worst.cause || cell.col < columns.first || cell.col > columns.last ||
           std::abs(cell.row - worst.cell.row) > spot_radius;
  });
  std::vector<Death> taken(cluster.begin(), cluster.end());
  deaths.erase(cluster.begin(), cluster.end());
  return taken;
}

Spot spot_of(std::vector<Death> cluster, const Level& level) {
  double risk = 0;
  std::map<std::string, int> reasons;
  for (const Death& death : cluster) {
    risk += (1 - risk) * death.risk;
    ++reasons[reason_for(death, level)];
  }
  std::ranges::stable_sort(cluster, {}, [](const Death& death) { return death.place.x; });
  const Death& middle = cluster[cluster.size() / 2];
  return {.cell = cell_at(middle.place, level),
          .cause = middle.cause,
          .risk = risk,
          .reason = std::ranges::max_element(reasons, {}, [](const auto& entry) {
                      return entry.second;
                    })->first};
}

}  // namespace

std::vector<Spot> hardest_spots(const Rating& rating, const Level& level) {
  std::vector<Death> deaths = rating.deaths;
  std::vector<Spot> spots;
  while (spots.size() < most_spots && !deaths.empty()) {
    const std::vector<Death> cluster = take_worst_cluster(deaths, level);
    Spot spot = spot_of(cluster, level);
    if (cluster.size() < least_deaths || spot.risk < least_risk) break;
    spots.push_back(std::move(spot));
  }
  std::ranges::stable_sort(spots, std::greater{}, &Spot::risk);
  return spots;
}

}  // namespace leeway
