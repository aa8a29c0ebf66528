#include <deque>

#include "analysis/planning/cost_to_go.hpp"
#include "analysis/player/rehearsal.hpp"
#include "analysis/player/roadmap.hpp"
#include "games/registry/dispatch.hpp"

namespace leeway {
namespace {

/// Where a platform may be boarded or left, moves are tried at this many times, a second apart.
constexpr int most_phases = 24;
constexpr std::size_t most_nodes = 300'000;
/// In tiles.
constexpr int open_margin = 1;

/// The cells from which some platform may be in reach.
std::vector<Zone> platform_zones(const Profile& profile, const Level& level, const Reach& reach) {
  std::vector<Zone> zones;
  if (!profile.facts.has_movers) return zones;
  const Cell margin{static_cast<int>(reach.jump_length / 2) + 1,
                    static_cast<int>(reach.jump_height) + 2};
  for (const Mover& mover : level.movers()) {
    if (mover.kind != EntityKind::Platform) continue;
    Zone& zone = zones.emplace_back(mover.from, mover.from);
    for (const Cell corner : mover.corners()) {
      zone.include({corner.col - margin.col, corner.row - margin.row});
      zone.include({corner.col + mover.width + margin.col, corner.row + margin.row});
    }
  }
  return zones;
}

template <SideOnGame G>
class SurveyOf final : public Survey {
 public:
  SurveyOf(const G& game, const AnyGame& any, std::span<const AnyState> way, std::int64_t budget,
           std::shared_ptr<const CostToGo> table)
      : game_(&game),
        table_(std::move(table)),
        rehearsal_(game),
        roadmap_(std::make_shared<Roadmap>(any)),
        platforms_(platform_zones(game.profile(), game.level(), game.reach())),
        budget_(budget) {
    int last = visit(game.start());
    for (const AnyState& step : way) {
      const auto& state = step.as<State>();
      if (state.outcome == Outcome::Playing && !rehearsal_.has_foothold(state)) continue;
      const int node = visit(state);
      if (node != last && node != Roadmap::dead) roadmap_->links.push_back({last, node});
      last = node;
    }
  }

  bool run(std::int64_t work) override {
    const std::int64_t before = simulated_frames();
    while (!is_over() && simulated_frames() - before < work) {
      expand(open_.front());
      open_.pop_front();
    }
    return is_over();
  }

  [[nodiscard]] std::int64_t simulated_frames() const override {
    return rehearsal_.simulated_frames();
  }
  [[nodiscard]] std::shared_ptr<const Roadmap> roadmap() const override { return roadmap_; }

 private:
  using State = G::State;

  struct Visit {
    State state;
    int node = 0;
  };

  [[nodiscard]] bool is_over() const {
    return open_.empty() || simulated_frames() >= budget_ || roadmap_->nodes.size() > most_nodes;
  }

  /// Returns its node.
  int visit(const State& state) {
    if (state.outcome != Outcome::Playing)
      return state.outcome == Outcome::Goal ? Roadmap::goal : Roadmap::dead;
    const Gait gait = game_->gait(state);
    const StateBin bin = bin_of(gait, game_->reach());
    const auto [node, is_new] = roadmap_->add(bin, gait);
    if (is_new) roadmap_->nodes[node].remoteness = remoteness_of(state, gait);
    if ((bin.speed == 0 && is_new_phase(node, state, gait)) || is_new) {
      open_.push_back({state, node});
      game_->limit_to(Sight::Terrain, open_.back().state);
    }
    return node;
  }

  bool is_new_phase(int node, const State& state, const Gait& gait) {
    const auto is_near = [&](const Zone& zone) { return zone.contains(cell_of_feet(gait)); };
    if (std::ranges::none_of(platforms_, is_near)) return false;
    const int phase = game_->posture(state).mover_clock / game_->profile().frames_per_second;
    std::vector<int>& seen = phases_[node];
    if (std::ssize(seen) == most_phases || std::ranges::contains(seen, phase)) return false;
    seen.push_back(phase);
    return true;
  }

  /// The table knows of detours, but where it has no way it prefers any height to the last edge.
  [[nodiscard]] double remoteness_of(const State& state, const Gait& gait) const {
    const double straight = distance_to_goal(*game_, game_->position(state));
    return straight / game_->profile().tile_px + table_->tiles_from(gait) / 4;
  }

  [[nodiscard]] bool is_going_back(const Roadmap::Node& node) const {
    const auto frames_at = [&](double tiles) {
      Gait still = node.gait;
      still.speed = 0;
      still.feet.x += node.bin.speed < 0 ? -tiles : tiles;
      return table_->frames_from(still);
    };
    constexpr double nudge = 0.01;
    return node.bin.speed != 0 && frames_at(nudge) > frames_at(-nudge);
  }

  /// Whether there is nothing but one floor from a take-off to a little past its landing.
  [[nodiscard]] bool is_open_ground(const Gait& from, const State& landing) const {
    const Gait to = game_->gait(landing);
    if (landing.outcome == Outcome::Dead || to.feet.y != from.feet.y) return false;
    const auto [first, last] = std::minmax({cell_of_feet(from).col, cell_of_feet(to).col});
    const int row = cell_of_feet(from).row;
    for (int col = first - open_margin; col <= last + open_margin; ++col) {
      const Tile tile = game_->level().at({col, row});
      if (!is_floor(game_->level().at({col, row + 1})) || (tile != Tile::Air && tile != Tile::Coin))
        return false;
    }
    return true;
  }

  void add_edge(int from, int move, const Moment<G>& end) {
    const int to = visit(end.state);
    roadmap_->add_edge(from,
                       {to, static_cast<std::int16_t>(move), static_cast<std::int16_t>(end.frame)});
  }

  void expand(Visit from) {
    const Repertoire& moves = roadmap_->repertoire;
    const int speed = roadmap_->nodes[from.node].bin.speed;
    const bool goes_back = is_going_back(roadmap_->nodes[from.node]);
    hold(*game_, from.state, moves[moves.coasting(speed)].held);
    edges_ = {};
    trunk_.clear();
    for (const int number : moves.at_speed(speed)) {
      const Move& move = moves[number];
      inputs_.clear();
      if (move.jumps() && move.steer_at != Move::never) {
        try_turn(from, number);
      } else if (!(goes_back && move.is_cut_short()) && move.release_at != Move::never) {
        try_move(from, number, goes_back);
      }
    }
  }

  /// The turns of a jump are many, so they are left out where they can hardly matter.
  void try_move(const Visit& from, int number, bool goes_back) {
    const Move& move = roadmap_->repertoire[number];
    const Button way = move.direction() < 0 ? Button::Left : Button::Right;
    trunk_.clear();
    if (move.needs_edge() && !edges_.has(way)) return;
    Moment<G> moment{from.state};
    const Passage passage = rehearsal_.play(move, moment, inputs_, [&](const Midair<G>& flight) {
      if (flight.flown == (std::ssize(trunk_) + 1) * roadmap_->repertoire.part())
        trunk_.push_back(flight);
    });
    if (!passage.is_possible) return;
    if (passage.has_flown && !move.jumps() && move.direction() != 0) edges_.set(way, true);
    const bool is_dull =
        move.direction() != 0 && is_open_ground(game_->gait(from.state), moment.state);
    if (goes_back || is_dull) trunk_.clear();
    add_edge(from.node, number, moment);
  }

  /// Branches off the last jump that was tried.
  void try_turn(const Visit& from, int number) {
    const Move& move = roadmap_->repertoire[number];
    const int part = move.steer_at / roadmap_->repertoire.part();
    if (part > std::ssize(trunk_)) return;
    Midair<G> flight = trunk_[part - 1];
    rehearsal_.fly(move, flight, inputs_, [](const Midair<G>& /*flight*/) {});
    add_edge(from.node, number, flight.moment);
  }

  const G* game_;
  std::shared_ptr<const CostToGo> table_;
  Rehearsal<G> rehearsal_;
  std::shared_ptr<Roadmap> roadmap_;
  std::vector<Zone> platforms_;
  std::int64_t budget_;
  std::deque<Visit> open_;
  /// The seconds of the platforms' cycle at which each node near one has been visited.
  ankerl::unordered_dense::map<int, std::vector<int>> phases_;

  // Of the present expansion.
  /// The directions in which a stride leaves the ground.
  Buttons edges_;
  /// The last jump at each moment when it might turn.
  std::vector<Midair<G>> trunk_;
  Replay inputs_;
};

}  // namespace

std::unique_ptr<Survey> start_survey(const AnyGame& game, std::span<const AnyState> way,
                                     std::int64_t budget) {
  return start_survey(
      game, way, budget,
      std::make_shared<const CostToGo>(game.course(), game.profile(), game.reach()));
}

std::unique_ptr<Survey> start_survey(const AnyGame& game, std::span<const AnyState> way,
                                     std::int64_t budget, std::shared_ptr<const CostToGo> table) {
  return dispatch_side_on<std::unique_ptr<Survey>>(game, [&]<class G>(const G& typed) {
    return std::make_unique<SurveyOf<G>>(typed, game, way, budget, std::move(table));
  });
}

}  // namespace leeway
