#include "cli/clock.h"
#include "cli/options.h"
#include "pdbgen/commands.h"
#include "pdbgen/report.h"
#include "pdbgen/tables.h"

namespace leapslide::pdbgen {
namespace {

cli::Exit remove(const cli::Arguments& arguments) {
  if (arguments.operands().empty()) {
    throw InputError(say("name the tables to remove; pdbgen list shows them"));
  }
  const std::filesystem::path file = cli::database_path(arguments);
  const Budget& budget = cli::command_budget();
  const Names names = select_tables(Database::salvage(file, budget), arguments, budget);
  const std::unique_ptr<Writer> writer = start_writing(file, budget);
  for (const std::string& name : names) writer->remove(name);
  if (!writer->commit()) tell_damaged(file);

  Outcomes outcomes(arguments);
  for (const std::string& name : names) outcomes.add(name, "removed", say("{}: removed", name));
  outcomes.finish();
  return cli::Exit::kDone;
}

}  // namespace

cli::Command remove_command() {
  return {"remove",
          "TABLE...",
          say("drop tables and give their room back"),
          {"pdbgen remove huarong:slide", "pdbgen remove frogs"},
          selection_options(),
          remove};
}

}  // namespace leapslide::pdbgen
