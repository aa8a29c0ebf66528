#include "repair/bridges.hpp"

#include <algorithm>

#include "repair/remoteness.hpp"

namespace leeway::repair {
namespace {

// In tiles of remoteness.
constexpr int digging_cost = 4;
/// A bridge sets off this far before the frontier, so that it has its run-up, and ends this far
/// beyond it.
constexpr int approach = 10;
constexpr int horizon = 14;
constexpr int run_up = 6;
/// How far back a mend is looked for. A level that winds can hide one further from the goal.
constexpr int straight_look_back = 24;
constexpr int winding_look_back = 120;

/// For setting off where the search has been, by ways that the flights may not know.
constexpr double late_start_strain = 2;
constexpr double enemy_start_strain = 1;
constexpr double easy_strain = 0.06;
constexpr double wariness = 0.88;

}  // namespace

std::size_t Bridge::last_stood_in(const Area& area) const {
  std::size_t place = way.size() - 2;
  while (place > 0 && area.at(way[place]) != Presence::Stood) --place;
  return place;
}

BridgeFinder::BridgeFinder(const Ground& ground, const Area& reached)
    : ground_(&ground),
      reached_(&reached),
      flights_(ground, reached),
      gauge_(ground, flights_),
      goal_zones_(goal_zones(ground.draft().course())),
      remoteness_(remoteness_of(ground.draft(), digging_cost)),
      is_fillable_(ground.level()),
      frontier_(remoteness_at(ground.draft().course().start)),
      look_back_(goal_zones_.empty() ? straight_look_back : winding_look_back) {
  for_each_cell(ground.level(), [&](Cell cell) {
    is_fillable_.set(cell, ground.draft().allows({cell, Change::Kind::Fill}) ? 1 : 0);
    if (reached.at(cell) == Presence::Stood) frontier_ = std::min(frontier_, remoteness_at(cell));
  });
}

std::int64_t BridgeFinder::remoteness_at(Cell cell) const {
  return remoteness_.at({cell.col, std::max(cell.row, 0)});
}

BridgeFinder::Label& BridgeFinder::label_of(Cell cell) {
  return labels_[(cell.row + 1) * ground_->level().width() + cell.col];
}

bool BridgeFinder::is_goal(Cell cell) const {
  const Goal& goal = ground_->draft().course().goal;
  if (!goal.row) return cell.col >= goal.col;
  return std::ranges::any_of(goal_zones_, [&](const Zone& zone) { return zone.contains(cell); });
}

bool BridgeFinder::can_fill_under(Cell cell) const {
  return is_fillable_.at({cell.col, cell.row + 1}) != 0;
}

Changes BridgeFinder::changes_of(int visit) const {
  Changes changes = flights_.clears_of(visit);
  const Cell cell = ground_->level().wrapped(flights_[visit].cell);
  if (!is_goal(cell) && !ground_->has_floor(cell))
    changes.push_back({{cell.col, cell.row + 1}, Change::Kind::Fill});
  return changes;
}

/// A search that had the flight's changes stood at its start, and never got to its end.
bool BridgeFinder::is_refuted(Cell from, int visit) const {
  const Cell to = ground_->level().wrapped(flights_[visit].cell);
  std::optional<Changes> needed;
  return std::ranges::any_of(refutations_, [&](const Refutation& refutation) {
    const bool was_missed = refutation.area.at(from) == Presence::Stood &&
                            (refutation.area.at(to) != Presence::Stood || is_goal(to));
    if (!was_missed && (refutation.from != from || refutation.to != to)) return false;
    if (!needed) needed = changes_of(visit);
    return std::ranges::all_of(
        *needed, [&](Change change) { return std::ranges::contains(refutation.changes, change); });
  });
}

std::size_t BridgeFinder::refute(const Bridge& bridge, Area area) {
  const std::size_t missed = bridge.last_stood_in(area) + 1;
  if (!ground_->has_floor(bridge.way.front())) false_seeds_.push_back(bridge.way.front());
  refutations_.push_back(
      {bridge.changes, std::move(area), bridge.way[missed - 1], bridge.way[missed]});
  return missed;
}

void BridgeFinder::forbid(Change change) {
  is_fillable_.set(change.cell, 0);
  flights_.forbid(change.cell);
}

void BridgeFinder::grow_wary() {
  most_stretch_ = std::min(wariness * most_stretch_, 1.0);
}

std::optional<Bridge> BridgeFinder::best() {
  std::optional<Bridge> bridge = search();
  if (bridge || look_back_ == max_level_tiles) return bridge;
  look_back_ = max_level_tiles;
  return search();
}

std::optional<Bridge> BridgeFinder::search() {
  const Level& level = ground_->level();
  labels_.assign(level.tiles().size() + level.width(), {});
  open_.clear();
  for_each_cell(level, [&](Cell cell) { seed(cell); });
  const Cell start = ground_->draft().course().start;
  if (start.row >= -1 && remoteness_at(start) <= frontier_ + look_back_) {
    if (ground_->has_floor(start)) offer(start, {0, 0, start});
    if (!ground_->has_floor(start) && can_fill_under(start)) offer(start, {1, 0, start});
  }
  while (!open_.empty()) {
    std::ranges::pop_heap(open_, std::greater{});
    const Cell cell{open_.back().col, open_.back().row};
    open_.pop_back();
    if (std::exchange(label_of(cell).is_settled, true)) continue;
    const bool is_past = remoteness_at(cell) <= frontier_ - horizon && ground_->is_foothold(cell);
    if ((is_goal(cell) || is_past) && label_of(cell).from != cell) return bridge_to(cell);
    expand(cell);
  }
  return std::nullopt;
}

void BridgeFinder::seed(Cell cell) {
  const std::int64_t behind = remoteness_at(cell) - frontier_;
  if (reached_->at(cell) == Presence::None || behind > look_back_ || is_goal(cell)) return;
  if (reached_->at(cell) == Presence::Stood && ground_->is_foothold(cell)) {
    const double strain = (behind < approach ? late_start_strain : 0) +
                          (ground_->enemies_near(cell, 2).empty() ? 0 : enemy_start_strain);
    offer(cell, {0, strain, cell});
  } else if (reached_->at(cell) == Presence::Stood && ground_->is_ridden(cell)) {
    offer(cell, {0, 0, cell});
  } else if (can_fill_under(cell) && !std::ranges::contains(false_seeds_, cell)) {
    offer(cell, {1, late_start_strain, cell});
  }
}

void BridgeFinder::offer(Cell cell, const Label& label) {
  if (label.cost() >= label_of(cell).cost()) return;
  label_of(cell) = label;
  open_.push_back({label.cost(), cell.col, cell.row});
  std::ranges::push_heap(open_, std::greater{});
}

void BridgeFinder::expand(Cell from) {
  const Label before = label_of(from);
  for (const int visit : flights_.from(from)) {
    const Cell end = flights_[visit].cell;
    const Cell cell = ground_->level().wrapped(end);
    if (cell.row < -1 || label_of(cell).is_settled) continue;
    const bool needs_floor = !is_goal(cell) && !ground_->has_floor(cell);
    Label label{before.changes + flights_[visit].clears + (needs_floor ? 1 : 0), before.strain,
                from};
    if (label.cost() >= label_of(cell).cost() || (needs_floor && !can_fill_under(cell)) ||
        remoteness_at(cell) > frontier_ + look_back_)
      continue;
    // A floor cannot be made where the body must be, or else in the shaft that it rises through.
    if (needs_floor && cell.col == from.col && cell.row + ground_->body_rows() >= from.row &&
        cell.row < from.row)
      continue;
    const Effort effort = gauge_.of_jump(from, end);
    label.strain += effort.strain;
    if (effort.stretch > most_stretch_ || label.cost() >= label_of(cell).cost()) continue;
    for (const Change change : changes_of(visit)) label.strain += gauge_.of_looks(change);
    if (label.cost() < label_of(cell).cost() && !is_refuted(from, visit)) offer(cell, label);
  }
}

Bridge BridgeFinder::bridge_to(Cell last) {
  Bridge bridge{.strain = label_of(last).strain, .way = {last}, .finishes = is_goal(last)};
  const auto add = [&](Change change) {
    if (!std::ranges::contains(bridge.changes, change.cell, &Change::cell))
      bridge.changes.push_back(change);
  };
  Cell cell = last;
  for (; label_of(cell).from != cell; cell = label_of(cell).from) {
    const std::span<const int> visits = flights_.from(label_of(cell).from);
    const auto leads_here = [&](int visit) {
      return ground_->level().wrapped(flights_[visit].cell) == cell;
    };
    std::ranges::for_each(changes_of(*std::ranges::find_if(visits, leads_here)), add);
    bridge.way.push_back(label_of(cell).from);
  }
  if (label_of(cell).changes > 0) add({{cell.col, cell.row + 1}, Change::Kind::Fill});
  std::ranges::reverse(bridge.way);
  if (!bridge.changes.empty()) shorten(bridge);
  return bridge;
}

/// A search is far quicker without the known way to the run-up, and the easy way on afterwards.
void BridgeFinder::shorten(Bridge& bridge) {
  std::vector<Cell>& way = bridge.way;
  while (way.size() > 3) {
    const Label& last = label_of(way.back());
    const Label& before = label_of(last.from);
    if (label_of(before.from).changes < last.changes || last.strain - before.strain > easy_strain)
      break;
    way.pop_back();
    bridge.finishes = false;
  }
  const auto changed =
      std::ranges::find_if(way, [&](Cell cell) { return label_of(cell).changes > 0; });
  auto first = way.begin();
  for (auto cell = first; cell < changed; ++cell) {
    if (reached_->at(*cell) == Presence::Stood && tiles_between(*cell, *(changed - 1)) >= run_up &&
        ground_->enemies_near(*cell, 2).empty())
      first = cell;
  }
  way.erase(way.begin(), first);
}

}  // namespace leeway::repair
