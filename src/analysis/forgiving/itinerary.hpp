#pragma once

// A route as far as it is planned, with the waypoints from which its end can be planned anew.

#include <vector>

#include "analysis/forgiving/jury.hpp"
#include "analysis/forgiving/tactics.hpp"
#include "analysis/forgiving/tiles_left.hpp"

namespace leeway {

template <SideOnGame G>
class Itinerary {
 public:
  /// The game and the table must outlive it.
  Itinerary(const G& game, const CostToGo& table, const Brief& brief, Waypoint<G> start)
      : game_(&game), table_(&table), brief_(brief), waypoints_{std::move(start)} {}

  [[nodiscard]] const Replay& inputs() const { return inputs_; }
  [[nodiscard]] const Waypoint<G>& operator[](int index) const { return waypoints_[index]; }
  [[nodiscard]] int last() const { return static_cast<int>(waypoints_.size()) - 1; }
  [[nodiscard]] bool has_finished() const {
    return waypoints_.back().stance.state.outcome == Outcome::Goal;
  }
  [[nodiscard]] double tiles_left_at(int index) const {
    return tiles_left(*game_, *table_, waypoints_[index].stance.state);
  }
  [[nodiscard]] double risk_after(int index) const { return risk_ - waypoints_[index].risk; }

  /// By how much the route would be dearer if it ended with the leg instead.
  [[nodiscard]] double excess_of(const JudgedLeg<G>& leg) const {
    const double scatter = (leg.variance - variance_) / (brief_.slip * brief_.slip);
    return leg.risk - risk_ + price_of(leg.waypoints.back()) - price_of(waypoints_.back()) +
           brief_.doubt() * scatter;
  }

  /// The last waypoint that is not after a frame, or else the first.
  [[nodiscard]] int at_frame(int frame) const {
    int index = last();
    while (index > 0 && waypoints_[index].stance.frame > frame) --index;
    return index;
  }

  /// The one after which the risk since another passes some share of all that is to come.
  [[nodiscard]] int at_share_of_risk(int since, double share) const {
    const double risk = waypoints_[since].risk + share * risk_after(since);
    int index = since;
    while (index + 1 < last() && waypoints_[index + 1].risk <= risk) ++index;
    return index;
  }

  /// One that is some tiles before another, or as long before it as they take at half speed.
  [[nodiscard]] int before(int index, double tiles) const {
    const double left = tiles_left_at(index) + tiles;
    const double frame = waypoints_[index].stance.frame - 2 * tiles / game_->reach().top_speed;
    while (index > 0 && tiles_left_at(index) < left && waypoints_[index].stance.frame > frame)
      --index;
    return index;
  }

  /// The leg takes the place of all that came after its waypoint.
  void replace_after(int index, JudgedLeg<G> leg) {
    risk_ = leg.risk;
    variance_ = leg.variance;
    waypoints_.resize(index + 1);
    inputs_.resize(waypoints_.back().input_count);
    inputs_.insert(inputs_.end(), leg.inputs.begin(), leg.inputs.end());
    for (Waypoint<G>& waypoint : leg.waypoints) waypoints_.push_back(std::move(waypoint));
  }

  /// Makes all but its last part final, to bound the memory. The waypoints are numbered anew.
  void settle() {
    if (last() > most_waypoints)
      waypoints_.erase(waypoints_.begin(), waypoints_.end() - most_waypoints);
  }

 private:
  static constexpr int most_waypoints = 64;
  /// A search has already weighed time, so between its results it counts for less.
  static constexpr double haste_share = 0.4;
  static constexpr double input_price = 0.001;

  /// Of the time and the inputs of a route that ends there.
  [[nodiscard]] double price_of(const Waypoint<G>& end) const {
    const double frames =
        end.stance.frame + tiles_left(*game_, *table_, end.stance.state) / game_->reach().top_speed;
    return haste_share * brief_.haste * frames / game_->profile().frames_per_second +
           input_price * static_cast<double>(end.input_count);
  }

  const G* game_;
  const CostToGo* table_;
  Brief brief_;
  Replay inputs_;
  std::vector<Waypoint<G>> waypoints_;
  /// As of its last leg.
  double risk_ = 0;
  double variance_ = 0;
};

}  // namespace leeway
