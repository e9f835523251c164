#include "cli/clock.h"
#include "cli/console.h"
#include "cli/language.h"
#include "cli/options.h"
#include "cli/text.h"
#include "pdbgen/commands.h"
#include "pdbgen/report.h"
#include "pdbgen/tables.h"

namespace leapslide::pdbgen {
namespace {

using cli::tr;

cli::Exit list(const cli::Arguments& arguments) {
  const std::filesystem::path file = cli::database_path(arguments);
  const Budget& budget = cli::command_budget();
  const Database database(file, budget);
  cli::Rows rows{{tr("table"), tr("kind"), tr("positions"), tr("size"), tr("digest")}};
  std::vector<std::string> objects;
  for (const std::string& name : select_tables(database, arguments, budget)) {
    budget.check();
    const TableInfo info = database.info(name);
    objects.push_back(json_members(info));
    rows.push_back({cli::printable(name), info.spec.exact ? tr("exact") : tr("pattern"),
                    std::to_string(info.census.positions), readable_size(info.stored_bytes),
                    cli::printable(info.digest)});
  }
  if (arguments.has("json")) {
    print_json(file, objects);
  } else if (objects.empty()) {
    cli::tell(say("{} has no tables to show", file));
  } else {
    cli::print(cli::tabulate(rows, "llrrl"));
  }
  return cli::Exit::kDone;
}

}  // namespace

cli::Command list_command() {
  return {"list",
          "[TABLE...]",
          say("show the tables in the database"),
          {"pdbgen list", "pdbgen list frogs --json"},
          selection_options(),
          list};
}

}  // namespace leapslide::pdbgen
