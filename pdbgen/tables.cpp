#include "pdbgen/tables.h"

#include <cstring>
#include <mutex>
#include <utility>

#include "cli/console.h"
#include "cli/options.h"
#include "cli/text.h"
#include "solver/families.h"

namespace leapslide::pdbgen {
namespace {

// The space knows the metric even when the entry is damaged.
bool has_chosen_metric(std::string_view table, const cli::Arguments& arguments) {
  const std::optional<std::size_t> chosen = arguments.choice("metric", kMetricNames);
  if (!chosen) return true;
  const std::unique_ptr<Space> space = space_of(table);
  return space && space->spec().metric == kMetricNames[*chosen];
}

Names with_chosen_metric(Names names, const cli::Arguments& arguments, const Budget& budget) {
  std::erase_if(names, [&](const std::string& name) {
    budget.check();
    return !has_chosen_metric(name, arguments);
  });
  return names;
}

Names tables_named(const Database& database, const std::string& word) {
  return database.has(word) ? Names{word} : database.names(word + ':');
}

}  // namespace

cli::Options selection_options() {
  return cli::database_option() + cli::json_option() +
         cli::Options{{"metric", "METRIC", say("only the tables of this metric")}} +
         cli::limit_options();
}

Names select_tables(const Database& database, const cli::Arguments& arguments,
                    const Budget& budget) {
  std::set<std::string> chosen;
  if (arguments.operands().empty()) {
    const Names names = with_chosen_metric(database.names(), arguments, budget);
    chosen.insert(names.begin(), names.end());
  }
  for (const std::string& word : arguments.operands()) {
    const Names names = with_chosen_metric(tables_named(database, word), arguments, budget);
    if (names.empty()) {
      throw InputError(say("{} has no table '{}'; pdbgen list shows what it has",
                           cli::database_path(arguments), cli::excerpt(word)));
    }
    chosen.insert(names.begin(), names.end());
  }
  Names names(chosen.begin(), chosen.end());
  // So that 10 comes after 9.
  std::ranges::sort(names, [](auto& a, auto& b) { return strverscmp(a.c_str(), b.c_str()) < 0; });
  return names;
}

bool names_set_and_puzzle(const cli::Arguments& arguments) {
  const Names& words = arguments.operands();
  return words.size() == 1 && words[0].find(':') != std::string::npos && table_set(words[0], {});
}

bool fits(const TableInfo& info, const Space& space) {
  return info.size == space.stored_values() && info.census.positions == space.positions();
}

std::unique_ptr<Space> space_of_stored(const Database& database, const TableInfo& info) {
  std::unique_ptr<Space> space = space_of(info.spec.name);
  if (space && !fits(info, *space)) database.fail_damaged(info.spec.name);
  return space;
}

std::unique_ptr<Writer> start_writing(const std::filesystem::path& file, const Budget& budget) {
  bool told = false;
  auto writer = std::make_unique<Writer>(file, budget, [&] {
    if (!std::exchange(told, true))
      cli::tell(say("waiting for another pdbgen to finish with {}", file));
  });
  if (writer->old() != nullptr && !writer->old()->sealed()) tell_damaged(file);
  return writer;
}

void tell_damaged(const std::filesystem::path& file) {
  static std::once_flag told;
  std::call_once(told, [&] {
    cli::tell(say("{} is damaged; the tables that can still be read will be kept", file));
  });
}

}  // namespace leapslide::pdbgen
