#include "engine/imitation_jobs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "analysis/difficulty/simulated_plays.hpp"
#include "core/base/decoding.hpp"
#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "engine/demonstrations.hpp"
#include "engine/model_json.hpp"
#include "engine/people_settings.hpp"
#include "engine/route_json.hpp"
#include "engine/setup.hpp"
#include "games/profile_file.hpp"
#include "labs/imitation/learner.hpp"
#include "labs/imitation/performance.hpp"

namespace leeway {
namespace {

Method method_in(const Json& request) {
  return static_cast<Method>(parameter_field(request, method_parameter));
}

Model seed_model_in(const Json& request) {
  if (method_in(request) != Method::Neuroevolution) return {};
  return {.supervised = read_weights(request, "backpropagation")};
}

class TrainingJob : public Job {
 public:
  explicit TrainingJob(const Json& request)
      : plays_(read_demonstrations(request)),
        method_(method_in(request)),
        rounds_(static_cast<std::size_t>(
            std::ceil(usual_rounds(method_) * parameter_field(request, effort_parameter)))),
        learner_(make_learner(method_, plays_, seed_model_in(request), seed_in(request))) {}

  bool run(std::int64_t /*work*/) override {
    learner_->step();
    return learner_->curve().size() >= rounds_;
  }

  [[nodiscard]] Json progress() const override {
    const auto done = static_cast<double>(learner_->curve().size());
    Json progress = progress_json("learning", done / static_cast<double>(rounds_), 0);
    progress.update(curve_json());
    return progress;
  }

  [[nodiscard]] Json result() const override {
    Model model;
    learner_->write_into(model);
    Json result = curve_json();
    result["part"] = model_part_json(model, method_);
    return result;
  }

 private:
  [[nodiscard]] Json curve_json() const {
    return {{"curve", learner_->curve()}, {"rounds", rounds_}};
  }

  std::vector<Demonstration> plays_;
  Method method_;
  std::size_t rounds_;
  std::unique_ptr<Learner> learner_;
};

class AssessmentJob : public Job {
 public:
  explicit AssessmentJob(const Json& request)
      : plays_(read_demonstrations(request)),
        model_(read_model(field(request, "model"))),
        seed_(seed_in(request)) {
    for (const Json& play : list_field(request, "plays")) {
      games_.push_back(read_setup(field(play, "course")).game());
      add_life(player_, games_.back(), read_inputs(play), plays_[games_.size() - 1].frames());
    }
  }

  bool run(std::int64_t /*work*/) override {
    const std::size_t index = done_ / methods_.size();
    const auto method = static_cast<Method>(done_ % methods_.size());
    Sums& sums = methods_.at(std::to_underlying(method));
    sums.similarity += similarity(plays_[index], model_, method, seed_ + index);
    const Route life = play_as(games_[index], model_, method, seed_ + index);
    add_life(sums, games_[index], life.inputs, life.ending.frames);
    return ++done_ == plays_.size() * methods_.size();
  }

  [[nodiscard]] Json progress() const override {
    const auto tasks = static_cast<double>(plays_.size() * methods_.size());
    return progress_json("playing", static_cast<double>(done_) / tasks, 0);
  }

  [[nodiscard]] Json result() const override {
    const auto mean = [&](double sum) {
      return number_json(std::round(sum / static_cast<double>(plays_.size())));
    };
    Json result{{"plays", plays_.size()},
                {"player", {{"score", mean(player_.score)}, {"finished", player_.finished}}}};
    for (std::size_t method = 0; method < methods_.size(); ++method) {
      const Sums& sums = methods_.at(method);
      result[method_names.at(method)] = {{"similarity", mean(sums.similarity)},
                                         {"score", mean(sums.score)},
                                         {"finished", sums.finished}};
    }
    return result;
  }

 private:
  struct Sums {
    double similarity = 0;
    double score = 0;
    int finished = 0;
  };

  static void add_life(Sums& sums, const AnyGame& game, const Replay& inputs, int frames) {
    const Performance performance = performance_of(game, inputs, frames);
    sums.score += performance.score;
    if (performance.is_won) ++sums.finished;
  }

  std::vector<Demonstration> plays_;
  std::vector<AnyGame> games_;
  Model model_;
  std::uint64_t seed_;
  std::size_t done_ = 0;
  Sums player_;
  std::array<Sums, method_names.size()> methods_{};
};

/// A replay is played for only so long after its last input, so this lets go of everything as the
/// life ends.
Replay with_releases(const Route& life) {
  Replay inputs = life.inputs;
  for (const Button button : all_buttons) inputs.push_back({life.ending.frames, release(button)});
  return without_idle_inputs(inputs);
}

/// The fitted player errs at random, so it has a few lives, as a person would. Its best is shown.
class ImitationJob : public Job {
 public:
  ImitationJob(Setup setup, const Json& request)
      : setup_(std::move(setup)),
        game_(setup_.game()),
        file_(normalise_model(field(request, "model"))),
        model_(read_model(file_)),
        method_(method_in(request)),
        fitted_(method_ == Method::Fitted ? simulate_plays(game_, model_.style, setup_.noise.seed)
                                          : nullptr) {}

  bool run(std::int64_t work) override {
    if (fitted_ && !fitted_->run(work)) return false;
    Route life = fitted_ ? fitted_->play() : play_as(game_, model_, method_, 0);
    const Performance performance = performance_of(game_, life.inputs, life.ending.frames);
    if (++lives_ == 1 || performance.score > score_) {
      score_ = performance.score;
      best_ = std::move(life);
    }
    return !fitted_ || performance.is_won || lives_ == most_lives;
  }

  [[nodiscard]] Json progress() const override {
    return progress_json("playing", static_cast<double>(lives_) / most_lives, 0);
  }

  [[nodiscard]] Json result() const override {
    Json result = ending_json(best_.ending);
    result.update(physics_fields(setup_.profile));
    result.update({{"method", method_names.at(std::to_underlying(method_))},
                   {"simulated", file_.at("simulated")},
                   {"lives", lives_},
                   {"score", number_json(score_)},
                   {"inputs", inputs_json(with_releases(best_))},
                   {"warnings", Json::array()}});
    if (file_.at("physics") != profile_json(setup_.profile)) {
      result["warnings"].push_back(fmt::format(
          "the model learned under {} physics, but plays here under {}",
          in_quotes(read_profile(file_.at("physics")).name), in_quotes(setup_.profile.name)));
    }
    return result;
  }

 private:
  static constexpr int most_lives = 5;

  Setup setup_;
  AnyGame game_;
  Json file_;
  Model model_;
  Method method_;
  std::unique_ptr<SimulatedPlays> fitted_;
  int lives_ = 0;
  double score_ = 0;
  Route best_;
};

}  // namespace

std::unique_ptr<Job> start_training(const Request& request) {
  return std::make_unique<TrainingJob>(request.json);
}

std::unique_ptr<Job> start_assessment(const Request& request) {
  return std::make_unique<AssessmentJob>(request.json);
}

std::unique_ptr<Job> start_imitation(const Request& request) {
  Setup setup = read_setup(request.json);
  if (setup.profile.is_top_down()) throw InputError("a model plays only platformer levels");
  if (lacks_goal(setup)) throw InputError(std::string(goal_needed));
  return std::make_unique<ImitationJob>(std::move(setup), request.json);
}

Json read_model_file(const Request& request) {
  return {{"model", normalise_model(parse_json(decode_text(request.file)))}};
}

}  // namespace leeway
