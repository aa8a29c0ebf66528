#include "analysis/planning/cost_to_go.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "core/search/bucket_queue.hpp"

namespace leeway {
namespace {

// A step sideways is the time to cross a tile at top speed. Rising and falling mostly happen
// during such steps, so they count for less. The unit is fine enough for tile costs to scale them.
constexpr std::uint32_t fall_cost = 16;
constexpr std::uint32_t side_cost = 10 * fall_cost;
constexpr std::uint32_t rise_cost = 2 * fall_cost;
constexpr std::uint32_t spikes_cost = 8 * side_cost;
constexpr std::uint32_t mid_air_refill_cost = 40 * side_cost;
/// Far above any real cost, and still small enough to weight.
constexpr std::uint32_t unreached = 50'000'000 * fall_cost;

/// A real jump must stay cheaper than one from mid-air.
constexpr double most_jump_tiles = 30;
constexpr int most_rows = 24;
constexpr int most_glide = 8;
constexpr std::int64_t most_entries = 8'000'000;

int whole_rows(double tiles) {
  return std::clamp(static_cast<int>(tiles), 1, most_rows);
}

int floor_of(double tiles) {
  return static_cast<int>(std::floor(tiles));
}

}  // namespace

CostToGo::CostToGo(Course course, const Profile& profile, const Reach& reach,
                   std::shared_ptr<const TileCosts> tile_costs, double jump_frames)
    : course_(std::move(course)),
      reach_(reach),
      tile_costs_(std::move(tile_costs)),
      jump_cost_(static_cast<std::uint32_t>(
          std::min(jump_frames * reach.top_speed, most_jump_tiles) * side_cost)),
      jump_rows_(whole_rows(reach.jump_height)),
      glide_(std::clamp(floor_of((reach.jump_length - 0.5) / (2 * jump_rows_ + 1)) + 1, 1,
                        most_glide)),
      sky_rows_(std::min(jump_rows_, 6) + 1) {
  const Level& level = *course_.level;
  if (std::ranges::contains(level.tiles(), Tile::Spring)) {
    spring_rows_ = whole_rows(reach.spring_height);
  }
  const std::int64_t cells = std::int64_t{level.width()} * (level.height() + sky_rows_);
  flies_ = cells * (fuel_for(std::max(jump_rows_, spring_rows_)) + 1) > most_entries;
  if (flies_) {
    jump_rows_ = 1;
    spring_rows_ = 1;
    glide_ = 1;
  }
  fuel_levels_ = fuel_for(std::max(jump_rows_, spring_rows_)) + 1;
  for (int fuel = 0; fuel < fuel_levels_; ++fuel) {
    const int before_rise = fuel_for(fuel / (glide_ + 1)) + 1;
    fuel_before_.push_back({.side = fuel + (fuel + 1 == before_rise ? 2 : 1), .rise = before_rise});
  }
  survey(profile);
  fill();
}

bool CostToGo::has(Cell cell) const {
  return cell.row >= -sky_rows_ && course_.level->contains({cell.col, std::max(cell.row, 0)});
}

int CostToGo::index_of(Cell cell) const {
  return (cell.row + sky_rows_) * course_.level->width() + cell.col;
}

void CostToGo::survey(const Profile& profile) {
  sites_.reserve(static_cast<std::size_t>(course_.level->height() + sky_rows_) *
                 course_.level->width());
  for (int row = -sky_rows_; row < course_.level->height(); ++row) {
    for (int col = 0; col < course_.level->width(); ++col) {
      sites_.push_back(site_of({col, row}, profile));
    }
  }
  if (profile.facts.has_movers) add_moving_floors();
}

CostToGo::Site CostToGo::site_of(Cell cell, const Profile& profile) const {
  const Level& level = *course_.level;
  const auto drawn_at = [&](int right, int down) {
    return level.at(level.wrapped({cell.col + right, cell.row + down}));
  };
  const auto tile_at = [&](int right, int down) { return profile.acts_as(drawn_at(right, down)); };
  for (int up = 0; edge_of(up) < profile.body_height; ++up) {
    const Tile tile = drawn_at(0, -up);
    if (is_solid(tile) && !profile.facts.removable_tiles.has(tile)) return {};
  }

  const Tile tile = tile_at(0, 0);
  const Tile beneath = tile_at(0, 1);
  Site site{.is_open = true,
            .admits_rising = tile != Tile::Hidden,
            .admits_falling = tile != Tile::OneWay,
            .is_deadly = tile == Tile::Spikes};
  const bool is_inside_ladder = tile == Tile::Ladder && beneath == Tile::Ladder;
  const bool stands =
      is_inside_ladder ? profile.facts.can_climb : is_floor(beneath) && beneath != Tile::Void;
  const bool clings =
      profile.facts.can_wall_jump && (is_solid(tile_at(-1, 0)) || is_solid(tile_at(1, 0)));
  if ((flies_ || stands || clings) && !site.is_deadly) {
    site.lift = static_cast<std::int8_t>(beneath == Tile::Spring ? spring_rows_ : jump_rows_);
  }
  return site;
}

void CostToGo::add_moving_floors() {
  for (const auto& [kind, from, to, width, seconds] : course_.level->movers()) {
    if (kind != EntityKind::Platform) continue;
    const int steps = std::max({std::abs(to.col - from.col), std::abs(to.row - from.row), 1});
    for (int step = 0; step <= steps; ++step) {
      const Cell above{from.col + (to.col - from.col) * step / steps,
                       from.row + (to.row - from.row) * step / steps - 1};
      for (int col = above.col; col < above.col + width; ++col) {
        Site& site = sites_[index_of({col, above.row})];
        site.lift = static_cast<std::int8_t>(std::max<int>(site.lift, jump_rows_));
      }
    }
  }
}

/// Visits each cell, and the least fuel there, from which one step leads to this cell with fuel
/// from `least` up to `end`, and the step's cost.
void CostToGo::for_each_way_into(Cell cell, int least, int end, auto visit) const {
  const Site& site = sites_[index_of(cell)];
  const auto priced = [&](std::uint32_t cost) {
    if (tile_costs_) cost = static_cast<std::uint32_t>(std::ceil(cost * tile_costs_->at(cell)));
    return site.is_deadly ? cost + spikes_cost : cost;
  };
  const auto is_new = [&](int fuel) { return fuel >= least && fuel < end; };

  const auto [before_side, before_rise] = fuel_before_[least];
  if (is_new(before_side - 1)) {
    for (const int side : {-1, 1}) {
      visit(course_.level->wrapped({cell.col + side, cell.row}), before_side, priced(side_cost));
    }
  }
  if (is_new(before_rise - 1) && before_rise < fuel_levels_ && site.admits_rising) {
    visit(Cell{cell.col, cell.row + 1}, before_rise, priced(rise_cost));
  }
  if (is_new(glide_) && site.admits_falling) {
    visit(Cell{cell.col, cell.row - 1}, 0, priced(fall_cost));
  }
  if (is_new(fuel_for(site.lift < 0 ? jump_rows_ : site.lift))) {
    visit(cell, 0, site.lift < 0 ? mid_air_refill_cost : priced(jump_cost_));
  }
  // Walking on, or off an edge, takes no jump.
  if (jump_cost_ > 0 && site.lift >= 0 && is_new(glide_)) visit(cell, 0, 0);
}

// More fuel is never worse. So when a cell's cost is settled for some fuel, so is it for all the
// greater fuels that are still open, and only the least of them need lead anywhere.
void CostToGo::fill() {
  costs_.assign(sites_.size() * fuel_levels_, unreached);
  std::vector<std::uint8_t> settled_from(sites_.size(), fuel_levels_);
  struct Way {
    std::int16_t col = 0;
    std::int16_t row = 0;
    int fuel = 0;
  };
  BucketQueue<Way> open(mid_air_refill_cost);
  const auto offer = [&](Cell cell, int fuel, std::uint32_t cost) {
    if (!has(cell) || !sites_[index_of(cell)].is_open || fuel >= settled_from[index_of(cell)])
      return;
    std::uint32_t& known = costs_[index_of(cell) * fuel_levels_ + fuel];
    if (cost >= known) return;
    known = cost;
    open.push(static_cast<int>(cost),
              {static_cast<std::int16_t>(cell.col), static_cast<std::int16_t>(cell.row), fuel});
  };

  const Goal& goal = course_.goal;
  const int width = course_.level->width();
  const int last_row = goal.row.value_or(course_.level->height());
  for (int row = goal.row.value_or(-sky_rows_); row <= last_row; ++row) {
    for (int col = goal.col; col <= (goal.row ? goal.col : width); ++col) offer({col, row}, 0, 0);
  }

  while (!open.empty()) {
    const Way way = open.pop();
    const Cell cell{way.col, way.row};
    const int end = settled_from[index_of(cell)];
    if (way.fuel >= end) continue;
    settled_from[index_of(cell)] = static_cast<std::uint8_t>(way.fuel);
    std::uint32_t* const costs = &costs_[index_of(cell) * fuel_levels_];
    const std::uint32_t cost = costs[way.fuel];
    std::fill(costs + way.fuel, costs + end, cost);
    for_each_way_into(cell, way.fuel, end, [&](Cell from, int fuel, std::uint32_t step) {
      offer(from, fuel, cost + step);
    });
  }
}

double CostToGo::cost_at(Cell cell, int fuel) const {
  cell = course_.level->wrapped(cell);
  return has(cell) ? costs_[index_of(cell) * fuel_levels_ + fuel] : unreached;
}

double CostToGo::frames_from(const Gait& gait) const {
  const Cell cell{floor_of(gait.feet.x),
                  std::clamp(row_of_feet(gait.feet.y), -sky_rows_, course_.level->height() - 1)};
  const int rows = std::max(cell.row - row_of_feet(gait.feet.y - gait.rise), 0);
  const int fuel = std::min(fuel_for(std::min(rows, most_rows)), fuel_levels_ - 1);

  // The table is for the middles of cells, and for a body already at top speed.
  const double here = cost_at(cell, fuel);
  const double left = cost_at({cell.col - 1, cell.row}, fuel);
  const double right = cost_at({cell.col + 1, cell.row}, fuel);
  double onward = 0;
  if (std::min(left, right) < here) onward = right <= left ? 1 : -1;
  const double price = tile_costs_ ? tile_costs_->at(cell) : 1;
  const double tiles = here / side_cost - price * onward * (gait.feet.x - cell.col - 0.5);
  const double shortfall = 1 - std::min(onward * gait.speed / reach_.top_speed, 1.0);
  return tiles / reach_.top_speed + price * reach_.startup_frames * shortfall * shortfall;
}

}  // namespace leeway
