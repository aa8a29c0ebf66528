#include "cli/experiment_setup.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <filesystem>

#include "cli/files.hpp"
#include "cli/level_files.hpp"
#include "cli/ordered_pool.hpp"
#include "cli/requests.hpp"
#include "cli/terminal.hpp"
#include "core/base/text.hpp"
#include "engine/commands.hpp"
#include "engine/job.hpp"
#include "games/profile_file.hpp"
#include "labs/experiments/trial_runner.hpp"

namespace leeway {
namespace {

namespace fs = std::filesystem;

double read_clock() {
  const auto now = std::chrono::steady_clock::now().time_since_epoch();
  return std::chrono::duration<double, std::milli>(now).count();
}

/// A built-in name wins over a file.
Json load_definition(const std::string& name) {
  const Json built_in = built_in_experiments();
  if (built_in.contains(name)) return experiment_json(read_experiment(built_in.at(name)));
  if (may_be_file(name)) {
    const Json request{{"command", "read_experiment"}, {"name", stem_of(name, "Untitled")}};
    return run_on_file(request, name).at("experiment");
  }
  std::vector<std::string_view> names;
  for (const auto& entry : built_in.items()) names.emplace_back(entry.key());
  throw InputError(fmt::format("there is no experiment {}; use {}, or a JSON file", in_quotes(name),
                               alternatives(names)));
}

/// A preset keeps its name, and a file gives its own.
void add_searches(Json& definition, const Options& options) {
  for (const std::string& name : options.searches) {
    const Json search = load_search(name);
    const bool is_preset = search.at("name") == name;
    const auto is_same = [&](const Json& listed) { return listed.at("name") == name; };
    if (is_preset && std::ranges::any_of(definition["searches"], is_same)) continue;
    definition["searches"].push_back({{"name", is_preset ? name : stem_of(name, "custom")},
                                      {"search", search.at("name")},
                                      {"parameters", search.at("parameters")}});
  }
}

void apply_options(Json& definition, const Options& options) {
  const Json setup = shared_setup(options);
  for (const char* const key : {"physics", "timing_error", "seed", "budget"}) {
    if (!setup.at(key).is_null()) definition[key] = setup.at(key);
  }
  if (const Json& changes = setup.at("physics_changes"); !changes.empty()) {
    if (definition.at("physics").is_null()) {
      throw InputError("--set can change the physics only if one is named; add --physics");
    }
    definition["physics"] =
        profile_json(changed_profile(read_profile(definition.at("physics")), changes));
  }
  if (options.iterations && options.command == "experiment") {
    definition["iterations"] = *options.iterations;
  }
  definition["parameters"].update(search_changes(options));
  add_searches(definition, options);
}

class LevelLoader {
 public:
  explicit LevelLoader(const Options& options) : reading_(load_reading(options)) {}

  [[nodiscard]] const Json& entries() const { return entries_; }

  /// A path counts from `base`.
  void add(const Json& entry, const fs::path& base) {
    if (!entry.is_string() || entry.get<std::string>().starts_with(bundled_prefix)) {
      entries_.push_back(entry);
      return;
    }
    if (entry == vglc_levels) {
      throw InputError("only the page downloads the VGLC; give its folder with --levels");
    }
    const std::string path = (base / entry.get<std::string>()).string();
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) {
      add_folder(path);
    } else {
      add_file(path, fs::path(path).stem().string());
    }
  }

 private:
  /// What the page's experiments call the VGLC's Mario levels.
  static constexpr const char* vglc_levels = "vglc:mario";

  void add_folder(const std::string& folder) {
    const std::size_t before = entries_.size();
    walk_folder(
        folder,
        [&](const std::string& file) {
          try {
            refuse_room_of_project(file);
            add_file(file, fs::path(file).lexically_relative(folder).replace_extension().string());
          } catch (const NotALevel& error) {
            say(std::string("skipped ") + error.what());
          }
        },
        [](const std::string& path, const InputError& error) { throw error.in_file(path); });
    if (entries_.size() == before) throw InputError("the folder has no levels").in_file(folder);
  }

  void add_file(const std::string& path, const std::string& name) {
    try {
      const auto levels = open_levels(path, reading_);
      if (std::ssize(entries_) + levels->size() > max_experiment_levels) {
        throw InputError("an experiment can have at most " +
                         counted(max_experiment_levels, "level"));
      }
      for (int index = 0; index < levels->size(); ++index) {
        const Json read = levels->read_json(index, name);
        for (const Json& warning : read.at("warnings")) {
          warn({fmt::format("{}: {}", path, warning.get<std::string>())});
        }
        entries_.push_back(read.at("level"));
      }
    } catch (const NotALevel& error) {
      throw NotALevel(error.in_file(path).what());
    } catch (const InputError& error) {
      throw error.in_file(path);
    }
  }

  Reading reading_;
  Json entries_ = Json::array();
};

}  // namespace

LoadedExperiment load_experiment(const Options& options) {
  Json definition = load_definition(options.experiment);
  apply_options(definition, options);
  LoadedExperiment loaded{read_experiment(definition)};

  LevelLoader loader(options);
  for (const std::string& path : options.paths) loader.add(path, {});
  if (options.paths.empty()) {
    const fs::path base = fs::path(options.experiment).parent_path();
    for (const Json& entry : loaded.experiment.levels) loader.add(entry, base);
  }
  if (loader.entries().empty()) {
    say("using Leeway's own levels; --levels gives others");
  }
  loaded.levels = experiment_levels(loader.entries());
  for (const Json& level : loaded.levels) {
    loaded.arenas.push_back(arena_of(loaded.experiment, level));
  }
  return loaded;
}

void run_trials(const Experiment& experiment, std::span<const Arena> arenas,
                std::span<const int> iterations, int threads,
                const std::function<void(const Json&)>& take) {
  OrderedPool pool(threads, take);
  for (const int iteration : iterations) {
    pool.submit([&experiment, arenas, iteration] {
      const int level = level_of(experiment, iteration, static_cast<int>(arenas.size()));
      TrialRunner runner(experiment, iteration, level, arenas[level], read_clock);
      while (!runner.run(std::numeric_limits<std::int64_t>::max())) {
      }
      return trial_json(runner.trial());
    });
  }
  pool.finish();
}

}  // namespace leeway
