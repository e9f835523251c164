#include <chrono>

#include "cli/console.h"
#include "cli/input.h"
#include "cli/options.h"
#include "pdbgen/commands.h"
#include "pdbgen/tables.h"
#include "retrograde/retrograde.h"
#include "solver/families.h"

namespace leapslide::pdbgen {
namespace {

using Clock = std::chrono::steady_clock;

// The tables of sets and table names, or nothing if the operands are a puzzle.
std::optional<Names> named_tables(const cli::Arguments& arguments, std::uint64_t memory) {
  const BuildRequest request{cli::read_rules(arguments), arguments.has("metric"),
                             arguments.number("up-to", 1, 1000), memory, arguments.has("memory")};
  Names tables;
  for (const std::string& word :
       arguments.operands().empty() ? Names{"huarong", "frogs"} : arguments.operands()) {
    if (const std::optional<Names> set = table_set(word, request)) {
      tables.insert(tables.end(), set->begin(), set->end());
    } else if (space_of(word)) {
      tables.push_back(word);
    } else {
      return std::nullopt;
    }
  }
  return tables;
}

Names tables_for_puzzle(const cli::Arguments& arguments, std::uint64_t memory) {
  if (arguments.has("up-to")) throw InputError(say("--up-to needs the set frogs, not a puzzle"));
  const std::unique_ptr<Puzzle> puzzle = cli::read_puzzle(arguments);
  Names tables = problem_of(*puzzle).tables_to_build(memory);
  if (arguments.has("memory")) {
    std::ranges::move(problem_of(*puzzle).large_tables(memory), std::back_inserter(tables));
  }
  return tables;
}

Names wanted_tables(const cli::Arguments& arguments, std::uint64_t memory) {
  std::optional<Names> named = named_tables(arguments, memory);
  if (named && arguments.has("goal")) {
    // A set with a size, such as tiles:4x4, names a puzzle too.
    const Names& words = arguments.operands();
    if (words.size() != 1 || words[0].find(':') == std::string::npos || space_of(words[0])) {
      throw InputError(say("--goal needs a puzzle, not a set of tables"));
    }
    named.reset();
  }
  Names tables = named ? *std::move(named) : tables_for_puzzle(arguments, memory);
  if (tables.empty()) {
    throw LimitError(say("no table for this puzzle can be made within {}; query can still search",
                         readable_size(memory)));
  }
  return tables;
}

class Build {
 public:
  explicit Build(const cli::Arguments& arguments)
      : file_(cli::database_path(arguments)),
        budget_(cli::read_limits(arguments)),
        wanted_(wanted_tables(arguments, budget_.memory())),
        outcomes_(arguments) {}

  void run() {
    if (!is_done()) {
      while (!take_turn()) {
      }
    }
    for (const std::string& name : wanted_) {
      if (built_.insert(name).second)
        outcomes_.add(name, "present", say("{}: already there", name));
    }
    outcomes_.finish();
  }

 private:
  // Takes no lock, so that it also works where the file is read-only.
  bool is_done() const {
    std::error_code missing;
    if (!exists(file_, missing)) return false;
    const Database database = Database::salvage(file_);
    return database.intact() && pending(&database).empty();
  }

  // The wanted tables that are missing, and then every table that is damaged.
  Names pending(const Database* database) const {
    Names names;
    for (const std::string& name : wanted_) {
      const bool stored = database != nullptr && database->has(name);
      if (!stored && std::ranges::count(names, name) == 0) names.push_back(name);
    }
    for (const std::string& name : database != nullptr ? database->names() : Names()) {
      const std::unique_ptr<Space> space = space_of(name);
      if (!database->intact(name) || (space && !fits(database->info(name), *space))) {
        names.push_back(name);
      }
    }
    return names;
  }

  // Generates some tables and publishes them; true if none is left. Publishing copies the whole
  // file, so a turn lasts until its work is worth ten such copies, and at least a second.
  bool take_turn() {
    const std::unique_ptr<Writer> writer = start_writing(file_, budget_);
    const Names names = pending(writer->old());
    if (names.empty() && !writer->finds_damage()) return true;  // another pdbgen did it
    const Clock::time_point due = Clock::now() + turn_;
    std::vector<TableInfo> made;
    auto name = names.begin();
    try {
      for (; name != names.end() && (made.empty() || Clock::now() < due); ++name) {
        if (const std::unique_ptr<Space> space = space_of(*name)) {
          made.push_back(writer->add(generate(*space, budget_), budget_.threads()));
        } else {
          cli::tell(say("dropping {}: it is damaged, and this program cannot make it", *name));
          writer->remove(*name);
        }
      }
    } catch (const LimitError&) {
      if (!made.empty()) publish(*writer, made);
      throw;
    }
    publish(*writer, made);
    return name == names.end();
  }

  void publish(Writer& writer, const std::vector<TableInfo>& made) {
    const Clock::time_point began = Clock::now();
    writer.commit();
    turn_ = std::max(turn_, 10 * (Clock::now() - began));
    for (const TableInfo& info : made) {
      built_.insert(info.spec.name);
      outcomes_.add(info.spec.name, "built",
                    say("{}: built, {} positions in {}", info.spec.name, info.census.positions,
                        readable_size(info.stored_bytes)));
    }
  }

  std::filesystem::path file_;
  Budget budget_;
  Names wanted_;
  Outcomes outcomes_;
  std::set<std::string> built_;
  Clock::duration turn_ = std::chrono::seconds(1);
};

}  // namespace

cli::Command build_command() {
  return {"build",
          "[huarong|frogs|tiles|TABLE|PUZZLE]",
          say("generate the tables that are missing, and replace the damaged ones"),
          {"pdbgen build", "pdbgen build huarong --metric step", "pdbgen build frogs --up-to 16",
           "pdbgen build frogs:6 --backward", "pdbgen build tiles:4x4"},
          cli::database_option() + cli::json_option() +
              cli::Options{{"up-to", "PAIRS", say("the most pairs in the set frogs")}} +
              cli::puzzle_options() + cli::limit_options(),
          [](const cli::Arguments& arguments) {
            Build(arguments).run();
            return cli::Exit::kDone;
          }};
}

}  // namespace leapslide::pdbgen
