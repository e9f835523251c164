#include "pdbgen/build.h"

#include <chrono>

#include "base/subsets.h"
#include "build/checkpoint.h"
#include "cli/console.h"
#include "cli/options.h"
#include "pdbgen/commands.h"
#include "pdbgen/disk.h"
#include "pdbgen/jobs.h"
#include "pdbgen/meter.h"
#include "pdbgen/report.h"
#include "solver/families.h"

namespace leapslide::pdbgen {
namespace {

using Clock = std::chrono::steady_clock;

constexpr double kSecondsToSave = 0.1;

bool has_ended(const Budget& budget) try {
  budget.check();
  return false;
} catch (const LimitError&) {
  return true;
}

class Build {
 public:
  Build(const cli::Arguments& arguments, Names wanted, Limits limits, const TableBuilder& builder)
      : file_(cli::database_path(arguments)),
        builder_(builder),
        budget_(std::move(limits)),
        wanted_(std::move(wanted)),
        outcomes_(arguments) {}

  void run() {
    if (!is_done()) {
      while (!take_turn()) {
      }
    }
    for (const std::string& name : wanted_) {
      if (!built_.insert(name).second) continue;
      discard_layers(file_, name);  // a build may have been killed just after it published
      outcomes_.add(name, "present", say("{}: already there", name));
    }
    outcomes_.finish();
  }

 private:
  // Takes no lock, so that it also works where the file is read-only.
  bool is_done() const {
    std::error_code missing;
    if (!exists(file_, missing)) return false;
    const Database database = Database::salvage(file_, budget_);
    return pending(&database, /*thorough=*/false).empty() && database.intact(budget_);
  }

  // The wanted tables that are missing, and then those that are damaged: unless it is `thorough`,
  // only the ones whose entries show it.
  Names pending(const Database* database, bool thorough) const {
    Names names;
    for (const std::string& name : wanted_) {
      const bool stored = database != nullptr && database->has(name);
      if (!stored && std::ranges::count(names, name) == 0) names.push_back(name);
    }
    for (const std::string& name : database != nullptr ? database->names() : Names()) {
      budget_.check();
      const std::unique_ptr<Space> space = space_of(name);
      try {
        const TableInfo info = database->info(name);
        if ((!space || fits(info, *space)) && (!thorough || database->intact(name, budget_)))
          continue;
      } catch (const DatabaseError&) {
        // Its entry is damaged.
      }
      names.push_back(name);
    }
    return names;
  }

  // Generates some tables and publishes them; true if none is left. Publishing copies the whole
  // file, so a turn lasts until its work is worth ten such copies, and at least a second.
  bool take_turn() {
    const std::unique_ptr<Writer> writer = start_writing(file_, budget_);
    // With something to add, the old tables are checked as they are copied, and so are read once.
    Names names = pending(writer->old(), /*thorough=*/false);
    if (names.empty() && !writer->finds_damage()) return true;  // another pdbgen did it
    if (names.empty() || (writer->old() != nullptr && !writer->old()->sealed())) {
      tell_damaged(file_);
      names = pending(writer->old(), /*thorough=*/true);
    }
    require_memory_and_disk(names, *writer);
    const Clock::time_point due = Clock::now() + turn_;
    std::vector<TableInfo> made;
    auto name = names.begin();
    try {
      for (; name != names.end() && (made.empty() || Clock::now() < due); ++name) {
        if (const std::unique_ptr<Space> space = space_of(*name)) {
          made.push_back(make(*space, *writer));
        } else {
          cli::tell(say("dropping {}: it is damaged, and this program cannot make it", *name));
          writer->remove(*name);
        }
      }
    } catch (const LimitError&) {
      if (!made.empty()) publish_if_quick(*writer, made);
      std::error_code missing;
      if (const std::filesystem::path layers = layers_of(file_, *name); exists(layers, missing)) {
        cli::tell(
            say("the same command will go on from the checkpoint in {}; delete that to give up",
                layers));
      }
      throw;
    }
    return publish(*writer, made, budget_) && name == names.end();
  }

  void require_memory_and_disk(const Names& names, const Writer& writer) {
    Names kept = writer.old() != nullptr ? writer.old()->names() : Names();
    std::erase_if(kept,
                  [&](const std::string& name) { return std::ranges::count(names, name) != 0; });
    DiskCheck disk(file_, writer, kept.empty() ? 0 : writer.old()->packed_bytes(kept));
    for (const std::string& name : names) {
      budget_.check();
      const std::unique_ptr<Space> space = space_of(name);
      if (!space) continue;
      require_room(*space, budget_.memory(), builder_.processes);
      const Sizing sizing(*space, budget_.threads(), builder_.processes);
      disk.require(*space, sizing, budget_.memory());
    }
  }

  TableInfo make(const Space& space, Writer& writer) {
    return builder_.build(space, file_, writer, budget_, [&](Distance layer) {
      cli::tell(say("resuming {} from its checkpoint at layer {}", space.spec().name, layer));
    });
  }

  // Once the time is up, finished tables are saved only if copying the file takes but a moment.
  void publish_if_quick(Writer& writer, const std::vector<TableInfo>& made) try {
    const Budget moment({.seconds = kSecondsToSave});
    publish(writer, made, has_ended(budget_) ? moment : budget_);
  } catch (const LimitError&) {
    for (const TableInfo& info : made)
      cli::tell(say("{}: no time was left to save it", info.spec.name));
  }

  // False if it has come upon a damaged table.
  bool publish(Writer& writer, const std::vector<TableInfo>& made, const Budget& budget) {
    const Clock::time_point began = Clock::now();
    const bool sound = writer.commit(budget);
    if (!sound) tell_damaged(file_);
    turn_ = std::max(turn_, 10 * (Clock::now() - began));
    for (const TableInfo& info : made) {
      built_.insert(info.spec.name);
      discard_layers(file_, info.spec.name);
      outcomes_.add(info.spec.name, "built",
                    say("{}: built, {} positions in {}", info.spec.name, info.census.positions,
                        readable_size(info.stored_bytes)));
    }
    return sound;
  }

  std::filesystem::path file_;
  const TableBuilder& builder_;
  Budget budget_;
  Names wanted_;
  Outcomes outcomes_;
  std::set<std::string> built_;
  Clock::duration turn_ = std::chrono::seconds(1);
};

}  // namespace

void build(const cli::Arguments& arguments, Limits limits, const TableBuilder& builder) {
  const Budget given(limits);
  Names wanted = wanted_tables(arguments, capped_product(given.memory(), builder.processes), given);
  const unsigned threads = threads_that_fit(wanted, given, builder.processes);
  limits = given.remaining();
  limits.threads = threads;
  Build(arguments, std::move(wanted), with_meter(std::move(limits)), builder).run();
}

cli::Command build_command() {
  return {"build",
          "[huarong|frogs|tiles|TABLE|PUZZLE]",
          say("generate the tables that are missing, and replace the damaged ones"),
          {"pdbgen build", "pdbgen build huarong --metric step", "pdbgen build frogs --up-to 16",
           "pdbgen build frogs:6 --backward", "pdbgen build tiles:4x4"},
          cli::database_option() + cli::json_option() + job_options(),
          [](const cli::Arguments& arguments) {
            build(arguments, cli::read_limits(arguments));
            return cli::Exit::kDone;
          }};
}

}  // namespace leapslide::pdbgen
