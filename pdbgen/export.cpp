#include "analysis/exact_table.h"
#include "cli/clock.h"
#include "cli/input.h"
#include "cli/options.h"
#include "cli/outlet.h"
#include "cli/text.h"
#include "pdbgen/commands.h"
#include "pdbgen/distances.h"
#include "pdbgen/graph_formats.h"
#include "pdbgen/listing.h"
#include "pdbgen/tables.h"
#include "solver/families.h"

namespace leapslide::pdbgen {
namespace {

enum class Format : std::uint8_t { kCsv, kJsonLines, kGraphMl, kDot };
constexpr std::array<std::string_view, 4> kFormatNames{"csv", "jsonl", "graphml", "dot"};

// Here --format is of the output, so a puzzle's notation is named by a label, as in hex:1A9BF.
std::unique_ptr<Puzzle> read_own_puzzle(const cli::Arguments& arguments) {
  return cli::read_puzzle(arguments.without("format"));
}

void export_stored(const cli::Arguments& arguments, Listing listing) {
  Budget budget(cli::limits_left());
  const Database database(cli::database_path(arguments), budget);
  const Names names = select_tables(database, arguments, budget);
  if (names.size() != 1) {
    throw InputError(say("name one table to export: {}", cli::join(names, ", ")));
  }
  const std::string& name = names.front();
  if (!database.intact(name, budget)) database.fail_damaged(name);  // rather than stop half way
  const std::unique_ptr<Space> space = space_of_stored(database, database.info(name));
  if (!space) throw InputError(say("this program does not know table {}; upgrade Leapslide", name));
  const Distances distances(database, *space, cli::limits_left());
  if (!distances.agree()) database.fail_damaged(name);
  listing.print(*space, *distances.reader(1 << 20), budget);
}

void export_piece_set(const cli::Arguments& arguments, Listing listing) {
  const std::unique_ptr<Puzzle> puzzle = read_own_puzzle(arguments);
  Budget budget(cli::limits_left());
  with_exact_table(cli::open_solver(arguments), *puzzle, budget,
                   [&](const Space& space, TableReader& table, const Ranker& ranker) {
                     listing.model = puzzle.get();
                     listing.ranker = &ranker;
                     listing.print(space, table, budget);
                   });
}

bool names_tables(const cli::Arguments& arguments) {
  const Names& words = arguments.operands();
  if (names_set_and_puzzle(arguments)) return false;
  return words.empty() || space_of(words.front()) || table_set(words.front(), {});
}

cli::Exit run_export(const cli::Arguments& arguments) {
  const Format fallback = arguments.has("json") ? Format::kJsonLines : Format::kCsv;
  const std::optional<std::size_t> chosen = arguments.choice("format", kFormatNames);
  const Format format = chosen ? static_cast<Format>(*chosen) : fallback;
  if (format == Format::kCsv || format == Format::kJsonLines) {
    (names_tables(arguments) ? export_stored : export_piece_set)(
        arguments, {format == Format::kJsonLines, arguments.has("all")});
  } else if (names_tables(arguments)) {
    throw InputError(say("a state graph needs a puzzle to start from; see --help"));
  } else {
    const std::unique_ptr<Puzzle> puzzle = read_own_puzzle(arguments);
    Budget budget(cli::limits_left());
    try {
      (format == Format::kDot ? print_dot : print_graphml)(*puzzle, budget);
    } catch (const LimitError& limit) {
      cli::fail_cut_short(limit);
    }
  }
  return cli::Exit::kDone;
}

}  // namespace

cli::Command export_command() {
  return {"export",
          "TABLE|PUZZLE",
          say("print positions with their distances, or a puzzle's state graph"),
          {"pdbgen export huarong:piece > huarong.csv", "pdbgen export hengdaolima --format jsonl",
           "pdbgen export frogs:3 --format dot | dot -Tsvg > frogs.svg"},
          cli::Options{
              {"format", "FORMAT", say("csv (the default) or jsonl; for a graph, graphml or dot")},
              {"all", "", say("list the unsolvable positions too")}} +
              cli::database_option() + cli::json_option() + cli::puzzle_options() +
              cli::limit_options(),
          run_export};
}

}  // namespace leapslide::pdbgen
