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

std::string histogram(const std::vector<std::uint64_t>& counts) {
  constexpr double kLongestBar = 40;
  const std::uint64_t most = std::max<std::uint64_t>(*std::ranges::max_element(counts), 1);
  cli::Rows rows{{tr("distance"), tr("positions"), ""}};
  for (std::size_t distance = 0; distance < counts.size(); ++distance) {
    const auto bar = static_cast<std::size_t>(kLongestBar * counts[distance] / most);
    rows.push_back(
        {std::to_string(distance), std::to_string(counts[distance]), std::string(bar, '#')});
  }
  return cli::tabulate(rows, "rrl");
}

std::string as_text(const TableInfo& info) {
  const Census& census = info.census;
  const bool any_solvable = !census.by_distance.empty();
  cli::Rows facts{
      {tr("table"), info.spec.name},
      {tr("rules"), info.spec.rules},
      {tr("goal"), info.spec.goal},
      {tr("metric"), info.spec.metric},
      {tr("positions"), std::to_string(census.positions)},
      {tr("solvable"), std::to_string(census.solvable())},
      {tr("deepest"), any_solvable ? std::to_string(census.by_distance.size() - 1) : ""}};
  std::erase_if(facts, [](const auto& fact) { return fact.back().empty(); });
  for (auto& fact : facts) fact.back() = cli::printable(fact.back());
  return cli::tabulate(facts, "ll") + (any_solvable ? histogram(census.by_distance) : "");
}

cli::Exit stats(const cli::Arguments& arguments) {
  const std::filesystem::path file = cli::database_path(arguments);
  const Budget& budget = cli::command_budget();
  const Database database(file, budget);
  cli::Json entries = cli::Json::array();
  std::vector<std::string> texts;
  for (const std::string& name : select_tables(database, arguments, budget)) {
    budget.check();
    const TableInfo info = database.info(name);
    if (arguments.has("json")) {
      entries.emplace_back(table_json(info))["histogram"] = info.census.by_distance;
    } else {
      texts.push_back(as_text(info));
    }
  }
  if (arguments.has("json")) {
    print_tables(file, entries);
  } else if (texts.empty()) {
    cli::tell(say("{} has no tables to show", file));
  } else {
    cli::print(cli::join(texts, "\n"));
  }
  return cli::Exit::kDone;
}

}  // namespace

cli::Command stats_command() {
  return {"stats",
          "[TABLE...]",
          say("count each table's positions, by their distance from the goal"),
          {"pdbgen stats huarong:piece", "pdbgen stats frogs --json"},
          selection_options(),
          stats};
}

}  // namespace leapslide::pdbgen
