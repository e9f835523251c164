#include "pdbgen/report.h"

#include "cli/console.h"
#include "cli/language.h"
#include "cli/options.h"
#include "cli/text.h"

namespace leapslide::pdbgen {

cli::Json table_json(const TableInfo& info) {
  const TableSpec& spec = info.spec;
  const std::size_t layers = info.census.by_distance.size();
  return {{"name", spec.name},
          {"family", spec.family},
          {"exact", spec.exact},
          {"rules", spec.rules},
          {"goal", spec.goal},
          {"metric", spec.metric},
          {"positions", info.census.positions},
          {"solvable", info.census.solvable()},
          {"deepest", layers == 0 ? cli::Json() : cli::Json(layers - 1)},
          {"bytes", info.stored_bytes},
          {"digest", info.digest}};
}

void print_tables(const std::filesystem::path& file, const cli::Json& tables) {
  cli::print_line({{"database", file.native()}, {"tables", tables}});
}

Outcomes::Outcomes(const cli::Arguments& arguments) : arguments_(arguments) {}

void Outcomes::add(std::string_view table, std::string_view outcome, const Message& line) {
  if (arguments_.has("json")) {
    tables_.push_back({{"name", table}, {"outcome", outcome}});
    return;
  }
  // A reader that leaves early, as `head` does, must not end the work as if it were done.
  try {
    cli::print(cli::printable(cli::translate(line)) + '\n');
    cli::flush();
  } catch (const cli::ClosedPipe&) {
  }
}

void Outcomes::finish() const {
  if (arguments_.has("json")) print_tables(cli::database_path(arguments_), tables_);
}

}  // namespace leapslide::pdbgen
