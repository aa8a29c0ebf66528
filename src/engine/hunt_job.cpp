#include "engine/hunt_job.hpp"

#include <level_texts.hpp>
#include <utility>

#include "core/base/error.hpp"
#include "engine/heat_json.hpp"
#include "engine/people_settings.hpp"
#include "io/text/level_json.hpp"
#include "io/text/level_set.hpp"

namespace leeway {
namespace {

/// Every hunter sees nearly everything in the end, so coverage is also taken at this time.
constexpr int early_seconds = 20;

Habits habits_in(const Json& request, const HeatSource& people, const Level& level) {
  const double weight = parameter_field(request, hunt_weight_parameter) / 100;
  return {warmth_of(people.heat, level, 1), people.plays > 0 ? weight : 0};
}

class HuntJob : public Job {
 public:
  HuntJob(Setup setup, const Json& request)
      : setup_(std::move(setup)),
        kind_(static_cast<HunterKind>(parameter_field(request, hunter_parameter))),
        runs_(static_cast<int>(parameter_field(request, hunts_parameter))),
        wants_moves_(flag_field(request, "moves", false)),
        people_(pooled_heat(request, level())),
        habits_(habits_in(request, people_, level())),
        hunt_(setup_.course, setup_.noise.seed),
        hunter_(make_hunter(kind_, level(), habits_, setup_.noise.seed)),
        trodden_(level()) {}

  bool run(std::int64_t work) override {
    // A frame of a hunt, with its looking about, is as much work as this many of a search.
    constexpr int frame_work = 100;
    for (; work > 0 && !hunt_.is_over();
         work -= std::int64_t{frame_work} * deeds_.back().move.frames) {
      deeds_.push_back(hunter_->decide(hunt_));
      hunt_.play(deeds_.back().move);
      cells_.push_back(hunt_.cell());
    }
    if (!hunt_.is_over()) return false;
    count_hunt();
    if (done_ == runs_) return true;
    hunt_ = Hunt(setup_.course, setup_.noise.seed + done_);
    hunter_ = make_hunter(kind_, level(), habits_, setup_.noise.seed + done_);
    deeds_.clear();
    return false;
  }

  [[nodiscard]] Json progress() const override {
    const double coins = hunt_.coins_taken(hunt_.frames());
    return progress_json("playing", (done_ + coins / hunt_coins) / runs_, 0);
  }

  [[nodiscard]] Json result() const override {
    Json result{
        {"hunter", hunter_names.at(std::to_underlying(kind_))},
        {"runs", runs_},
        {"won", won_},
        {"mean_seconds", seconds_ / runs_},
        {"coverage", coverage_ / runs_},
        {"early_seconds", early_seconds},
        {"early_coverage", early_coverage_ / runs_},
        {"mean_dash_seconds", number_json(dash_seconds_ / coins_)},
        {"similarity",
         people_.plays > 0 ? Json(similarity(trodden_, people_.heat, level())) : Json()},
    };
    if (wants_moves_) result["moves"] = moves_json();
    return result;
  }

 private:
  [[nodiscard]] const Level& level() const { return *setup_.course.level; }

  void count_hunt() {
    const int second = hunt_.game().profile().frames_per_second;
    ++done_;
    if (hunt_.is_won()) ++won_;
    seconds_ += static_cast<double>(hunt_.frames()) / second;
    coverage_ += hunt_.coverage(hunt_.frames());
    early_coverage_ += hunt_.coverage(early_seconds * second);
    for (const HuntedCoin& coin : hunt_.coins()) {
      if (coin.taken == never) continue;
      ++coins_;
      dash_seconds_ += static_cast<double>(coin.taken - coin.spotted) / second;
    }
    add_play(trodden_, std::exchange(cells_, {}));
  }

  [[nodiscard]] Json moves_json() const {
    Json moves = Json::array();
    for (const auto& [move, activity] : deeds_) {
      moves.push_back({{"frames", move.frames},
                       {"held", move.held.bits()},
                       {"gaze", cell_json(move.gaze)},
                       {"activity", activity_names.at(std::to_underlying(activity))}});
    }
    return moves;
  }

  Setup setup_;
  HunterKind kind_;
  int runs_;
  bool wants_moves_;
  HeatSource people_;
  Habits habits_;

  // The hunt in progress.
  Hunt hunt_;
  std::unique_ptr<Hunter> hunter_;
  std::vector<Deed> deeds_;
  std::vector<Cell> cells_;

  // Sums over those that have ended.
  int done_ = 0;
  int won_ = 0;
  int coins_ = 0;
  double seconds_ = 0;
  double coverage_ = 0;
  double early_coverage_ = 0;
  double dash_seconds_ = 0;
  HeatMap trodden_;
};

}  // namespace

std::unique_ptr<Job> start_hunt(const Request& request) {
  Setup setup = read_setup(request.json);
  if (!setup.profile.is_top_down()) throw InputError("the coin hunt needs a top-down map");
  return std::make_unique<HuntJob>(std::move(setup), request.json);
}

Json office_level() {
  return level_json("Office", read_level(level_texts::office_txt));
}

}  // namespace leeway
