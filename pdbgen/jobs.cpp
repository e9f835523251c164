#include "pdbgen/jobs.h"

#include <cmath>

#include "cli/console.h"
#include "cli/input.h"
#include "cli/language.h"
#include "cli/options.h"
#include "planner/planner.h"
#include "retrograde/sizing.h"
#include "solver/families.h"

namespace leapslide::pdbgen {
namespace {

// The tables of sets and table names, or nothing if the operands are a puzzle.
std::optional<Names> named_tables(const cli::Arguments& arguments, std::uint64_t memory,
                                  const Budget& budget) {
  const BuildRequest request{cli::read_rules(arguments), arguments.has("metric"),
                             arguments.number("up-to", 1, 1000), memory, arguments.has("memory")};
  Names tables;
  for (const std::string& word :
       arguments.operands().empty() ? standard_sets() : arguments.operands()) {
    budget.check();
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

Message purpose_of(Planner::Storage::Kind kind) {
  using enum Planner::Storage::Kind;
  if (kind == kExact)
    return say("an exact table, which answers every puzzle with these pieces and this goal");
  if (kind == kComponent)
    return say("a component table, which answers every position that this puzzle can reach");
  if (kind == kSkeletons) {
    return say(
        "a skeleton table, which leaves only a short search for every puzzle with these "
        "pieces and this goal");
  }
  return say("pattern tables, which shorten the search for this puzzle and ones like it");
}

// The time is that of the machine in docs/benchmarks.md.
void announce(const Planner::Storage& storage, const Budget& budget) {
  constexpr double kNodesASecond = 2.5e6;  // on each thread
  double seconds = 0;
  std::uint64_t bytes = 0;
  for (const std::string& table : storage.tables) {
    const std::unique_ptr<Space> space = space_of(table);
    seconds += static_cast<double>(space->cost()) / kNodesASecond / budget.threads();
    bytes += Sizing(*space).stored_bytes();
  }
  cli::tell(say("chose {}; expect about {} s, and {} stored",
                cli::translate(purpose_of(storage.kind)), std::llround(std::ceil(seconds)),
                readable_size(bytes)));
}

Names tables_for_puzzle(const cli::Arguments& arguments, std::uint64_t memory,
                        const Budget& budget) {
  if (arguments.has("up-to")) throw InputError(say("--up-to needs the set frogs, not a puzzle"));
  const std::unique_ptr<Puzzle> puzzle = cli::read_puzzle(arguments);
  Budget walking(budget.remaining());
  const Planner::Storage storage = Planner(abstractions_of(*puzzle).candidates({}, nullptr))
                                       .to_build(memory, arguments.has("memory"), walking);
  if (!storage.tables.empty()) announce(storage, budget);
  return storage.tables;
}

}  // namespace

cli::Options job_options() {
  return cli::Options{{"up-to", "PAIRS", say("the most pairs in the set frogs")}} +
         cli::puzzle_options() + cli::limit_options();
}

Names wanted_tables(const cli::Arguments& arguments, std::uint64_t memory, const Budget& budget) {
  std::optional<Names> named = named_tables(arguments, memory, budget);
  if (named && arguments.has("goal")) {
    if (!names_set_and_puzzle(arguments)) {
      throw InputError(say("--goal needs a puzzle, not a set of tables"));
    }
    named.reset();
  }
  const auto is_given = [&](const RuleOption* rule) {
    return rule->rare && arguments.has(rule->name);
  };
  if (named && std::ranges::any_of(all_rule_options(), is_given)) {
    throw InputError(say("with these options, name a puzzle, not a set of tables"));
  }
  Names tables = named ? *std::move(named) : tables_for_puzzle(arguments, memory, budget);
  if (tables.empty()) {
    throw LimitError(say("no table for this puzzle can be made within {}; query can still search",
                         readable_size(memory)));
  }
  return tables;
}

unsigned threads_that_fit(const Names& tables, const Budget& budget, unsigned members) {
  unsigned threads = budget.threads();
  for (const std::string& table : tables) {
    budget.check();
    const std::unique_ptr<Space> space = space_of(table);
    const auto fits_with = [&](unsigned some) {
      return Sizing(*space, some, members).fits(budget.memory());
    };
    if (!fits_with(1)) continue;
    while (!fits_with(threads)) --threads;
  }
  return threads;
}

void require_room(const Space& space, std::uint64_t memory, unsigned members) {
  const Sizing sizing(space, 1, members);
  if (sizing.may_fit(memory)) return;
  throw LimitError(
      say("{} needs {} of memory, but only {} is allowed; raise --memory, or spread it over more "
          "machines with pdbgen-mpi",
          space.spec().name, readable_size(sizing.least_memory()), readable_size(memory)));
}

}  // namespace leapslide::pdbgen
