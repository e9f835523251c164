#include "cli/console.h"
#include "cli/input.h"
#include "cli/json.h"
#include "cli/options.h"
#include "cli/text.h"
#include "pdbgen/commands.h"
#include "pdbgen/distances.h"
#include "pdbgen/graph_formats.h"
#include "pdbgen/tables.h"
#include "solver/families.h"
#include "solver/studies.h"

namespace leapslide::pdbgen {
namespace {

enum class Format : std::uint8_t { kCsv, kJsonLines, kGraphMl, kDot };
constexpr std::array<std::string_view, 4> kFormatNames{"csv", "jsonl", "graphml", "dot"};

// A spreadsheet would run a cell that begins like a formula, unless an apostrophe comes first.
std::string csv_field(std::string text) {
  if (text.find_first_of("=+-@") == 0) text.insert(text.begin(), '\'');
  if (text.find_first_of(",\"") == std::string::npos) return text;
  return '"' + cli::join(cli::split(text, '"'), "\"\"") + '"';
}

// Prints a line for each position of a table.
class Listing {
 public:
  Listing(const cli::Arguments& arguments, Format format)
      : as_csv_(format == Format::kCsv),
        with_unsolvable_(arguments.has("all")),
        budget_(cli::read_limits(arguments)) {}

  void print(const Space& space, TableReader& table, Ranker::Range range,
             const std::function<bool(Rank)>& wanted, const Problem* model = nullptr) const {
    if (as_csv_) cli::print("position,distance\n");
    std::uint64_t visits = 0;
    const auto visit = [&](Rank rank, Distance distance) {
      if (++visits % 4096 == 0) budget_.check();
      if (!wanted(rank)) return;
      for (std::string& position : space.notations(rank)) {
        print_line(model != nullptr ? model->restate(position) : std::move(position), distance);
      }
    };
    if (!with_unsolvable_) return table.scan(range.begin, range.end, visit);
    for (Rank rank = range.begin; rank < range.end; ++rank) visit(rank, table.at(rank));
  }

 private:
  void print_line(std::string position, Distance distance) const {
    const bool solvable = distance != kInfinite;
    if (as_csv_) {
      cli::print(csv_field(std::move(position)) + ',' + (solvable ? std::to_string(distance) : "") +
                 '\n');
    } else {
      cli::print("{\"position\":" + cli::json_string(position) +
                 ",\"distance\":" + (solvable ? std::to_string(distance) : "null") + "}\n");
    }
  }

  bool as_csv_, with_unsolvable_;
  Budget budget_;
};

void export_stored(const cli::Arguments& arguments, const Listing& listing) {
  const Database database(cli::database_path(arguments));
  const Names names = select_tables(database, arguments);
  if (names.size() != 1) {
    throw InputError(say("name one table to export: {}", cli::join(names, ", ")));
  }
  const std::string& name = names.front();
  if (!database.intact(name)) database.fail_damaged(name);  // rather than stop half way
  const std::unique_ptr<Space> space = space_of_stored(database, database.info(name));
  if (!space) throw InputError(say("this program does not know table {}; upgrade Leapslide", name));
  const Distances distances(database, *space, cli::read_limits(arguments));
  if (!distances.agree()) database.fail_damaged(name);
  listing.print(*space, *distances.reader(1 << 20), {0, space->size()}, [](Rank) { return true; });
}

void export_piece_set(const cli::Arguments& arguments, const Listing& listing) {
  const std::unique_ptr<Puzzle> puzzle = cli::read_puzzle(arguments);
  with_exact_table(cli::open_solver(arguments), *puzzle, cli::read_limits(arguments),
                   [&](const Space& space, TableReader& table, const Ranker& ranker) {
                     listing.print(
                         space, table, ranker.range(),
                         [&](Rank rank) { return ranker.same_pieces(rank); }, &problem_of(*puzzle));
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
    (names_tables(arguments) ? export_stored : export_piece_set)(arguments, {arguments, format});
  } else if (names_tables(arguments)) {
    throw InputError(say("a state graph needs a puzzle to start from; see --help"));
  } else {
    Budget budget(cli::read_limits(arguments));
    (format == Format::kDot ? print_dot : print_graphml)(*cli::read_puzzle(arguments), budget);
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
