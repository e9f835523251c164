#include <map>

#include "cli/clock.h"
#include "cli/options.h"
#include "pdbgen/commands.h"
#include "pdbgen/report.h"
#include "pdbgen/tables.h"

namespace leapslide::pdbgen {
namespace {

// Where a table was first seen.
struct Origin {
  std::string file, digest;
  bool copied;
};

cli::Exit merge(const cli::Arguments& arguments) {
  if (arguments.operands().empty()) throw InputError(say("name the files to merge; see --help"));
  const Budget& budget = cli::command_budget();
  for (const std::string& source : arguments.operands()) {
    const Database opens(source, budget);  // before anything is made on disk
  }
  const std::filesystem::path file = cli::database_path(arguments);
  const std::unique_ptr<Writer> writer = start_writing(file, budget);
  const Database* old = writer->old();

  std::map<std::string, Origin> origins;
  bool changed = old == nullptr;
  for (const std::string& source : arguments.operands()) {
    const Database database(source, budget);
    for (const std::string& name : database.names()) {
      budget.check();
      if (!origins.contains(name) && old != nullptr && old->has(name) &&
          old->intact(name, budget)) {
        origins[name] = {file, old->info(name).digest, false};
      }
      const std::string digest = database.info(name).digest;
      const auto [origin, is_new] = origins.try_emplace(name, Origin{source, digest, true});
      if (origin->second.digest != digest) {
        throw DatabaseError(
            say("{} and {} conflict over table {}, so nothing was merged; find the wrong one "
                "with pdbgen verify --deep, and remove it",
                origin->second.file, source, name));
      }
      if (is_new) writer->copy(database, name);
      changed |= is_new;
    }
  }
  const bool repairs = !changed && writer->finds_damage();
  if ((changed || repairs) && (!writer->commit() || repairs)) tell_damaged(file);

  Outcomes outcomes(arguments);
  for (const auto& [name, origin] : origins) {
    if (origin.copied) {
      outcomes.add(name, "copied", say("{}: copied from {}", name, origin.file));
    } else {
      outcomes.add(name, "present", say("{}: already there", name));
    }
  }
  outcomes.finish();
  return cli::Exit::kDone;
}

}  // namespace

cli::Command merge_command() {
  return {"merge",
          "FILE...",
          say("copy the tables of other files into the database"),
          {"pdbgen merge piece.lmdb step.lmdb --db all.lmdb"},
          cli::database_option() + cli::json_option() + cli::limit_options(),
          merge};
}

}  // namespace leapslide::pdbgen
