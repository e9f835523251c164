#include "pdbgen/report.h"

#include "cli/console.h"
#include "cli/json.h"
#include "cli/options.h"
#include "cli/text.h"

namespace leapslide::pdbgen {

std::string json_members(const TableInfo& info) {
  const TableSpec& spec = info.spec;
  std::vector<std::string> members;
  const auto add = [&](std::string_view key, const std::string& value) {
    members.push_back(cli::json_string(key) + ':' + value);
  };
  add("name", cli::json_string(spec.name));
  add("family", cli::json_string(spec.family));
  add("exact", spec.exact ? "true" : "false");
  add("rules", cli::json_string(spec.rules));
  add("goal", cli::json_string(spec.goal));
  add("metric", cli::json_string(spec.metric));
  add("positions", std::to_string(info.census.positions));
  add("solvable", std::to_string(info.census.solvable()));
  const std::size_t layers = info.census.by_distance.size();
  add("deepest", layers == 0 ? "null" : std::to_string(layers - 1));
  add("bytes", std::to_string(info.stored_bytes));
  add("digest", cli::json_string(info.digest));
  return cli::join(members, ",");
}

void print_json(const std::filesystem::path& file, const std::vector<std::string>& tables) {
  cli::print("{\"database\":" + cli::json_string(file.native()) + ",\"tables\":[");
  if (!tables.empty()) cli::print('{' + cli::join(tables, "},{") + '}');
  cli::print("]}\n");
}

Outcomes::Outcomes(const cli::Arguments& arguments) : arguments_(arguments) {}

void Outcomes::add(std::string_view table, std::string_view outcome, const Message& line) {
  if (arguments_.has("json")) {
    tables_.push_back("\"name\":" + cli::json_string(table) +
                      ",\"outcome\":" + cli::json_string(outcome));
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
  if (arguments_.has("json")) print_json(cli::database_path(arguments_), tables_);
}

}  // namespace leapslide::pdbgen
