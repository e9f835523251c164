// Leapslide's public API: parse a puzzle, open a database, solve, hint.
#pragma once

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace leapslide {

using Cell = std::uint32_t;                          // counted from 0 in reading order
using Distance = std::uint32_t;                      // in moves
inline constexpr Distance kInfinite = ~Distance{0};  // the distance of an unsolvable position

// A sentence for users, kept in parts so that a front end can translate it.
struct Message {
  std::string_view pattern;  // a literal in English, with {} for each argument
  std::vector<std::string> arguments;
  std::string text() const;
};

struct Error : std::runtime_error {
  explicit Error(Message sentence);
  Message message;
};
struct InputError : Error {  // a puzzle or an option that cannot be used
  using Error::Error;
};
struct DatabaseError : Error {  // damage, or a failed read or write
  using Error::Error;
};
struct LimitError : Error {  // out of time or memory, or cancelled
  using Error::Error;
};

enum class Metric : std::uint8_t { kPiece, kSlide, kStep };

struct Rules {
  Metric metric = Metric::kPiece;  // blocks
  bool backward = false;           // frogs: may also move backward
  bool jump_any = false;           // frogs: may jump either colour
  unsigned max_jump = 1;           // frogs: may jump up to this many at once

  // Blocks. A notation may imply any of these, and `Puzzle::rules` tells which hold.
  std::optional<bool> rails;  // bars move only along their length; if unset, only in Rush Hour
  bool alike = false;         // any piece of the same shape may fill a place in the goal
  bool parts = false;         // a name in several places is one rigid piece
  std::string gates;          // a drawing of the cells that only the goal's pieces may enter
  std::string directions;     // the ways that some pieces may go, such as A:LR,B:D

  bool operator==(const Rules&) const = default;
};

// A frog, a tile or a block's first cell goes from one cell to another.
struct Move {
  Cell from, to;
  bool operator==(const Move&) const = default;
};

// A move in the user's words.
struct Step {
  Move move;
  std::string piece;  // the user's name for it; > or < for a frog
  std::string path;   // one of UDLR for each cell moved; empty for a frog
};

struct Piece {
  std::string name;
  std::vector<Cell> cells;  // ascending
};

// What a front end draws. Frogs are one row.
struct Picture {
  unsigned rows = 0, columns = 0;
  std::vector<Cell> walls;
  std::vector<Piece> pieces;
  std::vector<Piece> goal;  // where the pieces that must arrive belong
  std::vector<Cell> gates;  // only those pieces may enter these
};

// A position with its goal and rules. A copy is a game of its own. Const members are safe to call
// from many threads.
class Puzzle final {
 public:
  Puzzle(const Puzzle& other);
  Puzzle(Puzzle&& other) noexcept;
  Puzzle& operator=(const Puzzle& other);
  Puzzle& operator=(Puzzle&& other) noexcept;
  ~Puzzle();
  std::unique_ptr<Puzzle> clone() const;

  std::string_view kind() const;  // frogs, blocks or tiles
  Rules rules() const;
  unsigned columns() const;
  Picture picture() const;
  // The position and the goal as text that `parse` reads back.
  std::string notation() const;
  std::string goal_notation() const;

  bool at_goal() const;
  std::vector<Move> legal_moves() const;
  // Makes the move, or changes nothing and returns nothing if it is illegal.
  std::optional<Step> play(Move move);

  std::vector<Message> notes;  // choices made in reading the text, to tell the user

  class Model;  // the family's part, for Leapslide's own code
  explicit Puzzle(std::unique_ptr<Model> model);
  const Model& model() const { return *model_; }

 private:
  std::unique_ptr<Model> model_;
};

struct ParseOptions {
  std::string_view goal;  // empty: the default goal
  std::string_view kind;  // empty: recognised from the text
  Rules rules;
  std::string_view format;  // the notation, such as hex; empty: recognised from the text
};

// Reads a puzzle in any notation, or a built-in name. Throws InputError.
std::unique_ptr<Puzzle> parse(std::string_view text, const ParseOptions& options = {});

struct Progress {
  std::string_view table;            // the table being generated; empty while searching
  Distance depth = 0;                // the layer reached, or the lower bound proved
  std::uint64_t done = 0;            // states so far
  std::uint64_t total = 0;           // at most this many; 0 if unknown
  Distance upper_bound = kInfinite;  // the length of the best solution in hand
};

struct Limits {
  std::uint64_t memory = 0;                   // bytes; 0: half of the machine's, or of its cgroup's
  double seconds = 0;                         // 0: no limit
  unsigned threads = 0;                       // 0: one for each core
  const std::atomic<bool>* cancel = nullptr;  // set it to end the work as a limit
  std::function<void(const Progress&)> progress;
  std::optional<std::uint64_t>
      disk;  // bytes for a search that outgrows `memory`; unset: 4 times it
};

enum class Algorithm : std::uint8_t {
  kAuto,
  kBfs,
  kAStar,
  kIdaStar,
  kBranchAndBound,
  kBidirectional,
  kFrontier
};

struct SolveOptions {
  Algorithm algorithm = Algorithm::kAuto;  // any other choice searches even if a table applies
  std::vector<std::string> bounds;         // empty: all of the family's
  bool length_only = false;
  Limits limits;

  bool any = false;         // spend the time on a short solution, and not on a proof
  bool proof_only = false;  // spend none on a solution that may not be shortest
  double weight = 1;  // from 1 to kHeaviest: A* or IDA* gives at most so many times the shortest
  // With `any`, or where no proof is within reach: the seconds to go on after the first solution.
  // 0: all of `limits.seconds`, or without that a second or three.
  double patience = 0;
  std::vector<Move> known;  // a solution to improve on; ignored if it is none

  static constexpr double kHeaviest = 100;
};

// kSolved means shortest. kFound is a solution that is not proved to be, from `any` or a `weight`.
enum class Status : std::uint8_t { kSolved, kUnsolvable, kLimit, kFound };
enum class Source : std::uint8_t { kTable, kSearch, kProof };

struct Result {
  Status status = Status::kLimit;
  Source source = Source::kSearch;
  Distance length = 0;                     // of the solution; at a limit, the proved lower bound
  std::vector<Step> steps;                 // at a limit, of the best solution in hand
  Algorithm algorithm = Algorithm::kAuto;  // the one that searched
  std::uint64_t expanded = 0;              // nodes; 0 unless the source is a search
  std::uint64_t stored = 0;                // the most positions that the search held at once
  std::uint64_t memory = 0;                // peak bytes of nodes, queues and tables in memory
  std::optional<Message> limit;            // which limit was reached
  std::vector<std::string> advice;         // arguments for `pdbgen build` that would speed this up
  Distance lower_bound = 0;                // no solution is shorter
  Distance upper_bound = kInfinite;        // the length of the solution in hand, if there is one
  std::uint64_t beam_nodes = 0;     // expanded in looking for short solutions, beside the proof
  std::vector<std::string> tables;  // the names of those that it read
};

enum class Effect : std::uint8_t { kCloser, kLevel, kFurther, kFatal, kUnknown };

struct Hint {
  struct Choice {
    Step step;
    Effect effect;      // kUnknown only at a limit, or with `any` or a `weight`
    Distance distance;  // after the move
  };
  // Its counts include the work on each move, and it names the limit that left any of them unknown.
  // It has steps only if a search ended at a limit or had `any` or a `weight`. With those two, the
  // first step is kCloser, and the Solver remembers the rest, so that its hints never circle.
  Result result;
  std::vector<Choice> choices;
};

struct Estimate {
  std::string bound;
  Distance value;
};

// Answers puzzles from a database, or by search. Safe to call from many threads.
// Reading a damaged database throws DatabaseError; a limit is a Status.
class Solver {
 public:
  Solver();  // no database
  explicit Solver(const std::filesystem::path& database);
  Solver(Solver&&) noexcept;
  Solver& operator=(Solver&&) noexcept;
  ~Solver();

  // $LEAPSLIDE_DB, else $XDG_DATA_HOME/leapslide/tables.lmdb. It may not exist.
  static std::filesystem::path default_database();

  Result solve(const Puzzle& puzzle, const SolveOptions& options = {}) const;
  Hint hint(const Puzzle& puzzle, const SolveOptions& options = {}) const;
  // Each of the family's lower bounds on the distance, with no search. One that cannot be had
  // within the limits is left out.
  std::vector<Estimate> estimates(const Puzzle& puzzle, const Limits& limits = {}) const;

  class Engine;  // the inner state, for Leapslide's own programs
  Engine& engine() const { return *engine_; }

 private:
  std::unique_ptr<Engine> engine_;
};

}  // namespace leapslide
