// Each thread takes a chunk of lines, answers them into a buffer and hands that on in order.
#include <malloc.h>

#include <algorithm>
#include <set>
#include <shared_mutex>

#include "base/budget.h"
#include "base/parallel.h"
#include "base/stopwatch.h"
#include "cli/console.h"
#include "cli/json.h"
#include "cli/options.h"
#include "cli/ordered_output.h"
#include "query/commands.h"
#include "query/input/lines.h"
#include "query/output/wording.h"
#include "solver/anytime.h"
#include "solver/replay.h"

namespace leapslide::query {
namespace {

using namespace cli;

constexpr std::uint64_t kMaxBoardsBytes = 16'000'000;
// Past this, a thread waits for its turn and prints what it has before it answers more.
constexpr std::size_t kMaxChunkBytes = 1 << 20;
constexpr std::size_t kMaxChunkLines = 4096;

// Chunks grow or shrink to take about this long: enough to dwarf the locks and the write, and
// short enough that the output stays in cache and slow lines are spread over the threads.
constexpr std::uint64_t kChunkMicros = 600;
// Other threads start only after this much work, so a short batch does not pay for them.
constexpr std::uint64_t kSoloMicros = 2000;

class Batch {
 public:
  explicit Batch(const Arguments& arguments)
      : arguments_(arguments),
        defaults_(read_defaults(arguments)),
        alone_(read_solve_options(arguments)),
        solver_(open_solver(arguments)),
        reader_(arguments.operands().empty() ? "-" : arguments.operands().front()) {
    alone_.length_only = arguments.has("length-only");
  }

  Exit run() {
    const Budget budget(alone_.limits);
    const unsigned threads = budget.threads();
    work(alone_, threads == 1 ? ~std::uint64_t{0} : kSoloMicros);
    if (!ended_) {
      SolveOptions share = alone_;
      share.limits.threads = 1;
      share.limits.disk = 0;
      share.limits.memory = std::max<std::uint64_t>(budget.memory() / threads, 1);
      parallel_for(threads, threads,
                   [&](std::size_t, unsigned) { work(share, ~std::uint64_t{0}); });
    }
    return exit_;
  }

 private:
  void work(SolveOptions options, std::uint64_t micros_left) try {
    Chunk chunk;
    std::string out;
    for (std::size_t lines = 1; micros_left != 0;) {
      const std::optional<std::uint64_t> ticket = take(chunk, lines);
      if (!ticket) return;
      const Stopwatch watch;
      const std::uint64_t answered = answer_chunk(chunk, *ticket, options, out);
      const std::uint64_t micros = watch.micros();
      output_.deliver(*ticket, out);
      micros_left -= std::min(micros, micros_left);
      const std::uint64_t fitting = answered * kChunkMicros / (micros + 1);
      lines = static_cast<std::size_t>(
          std::clamp<std::uint64_t>(fitting, 1, std::min(2 * lines, kMaxChunkLines)));
    }
  } catch (...) {
    ended_ = true;
    output_.abandon();
    throw;
  }

  std::optional<std::uint64_t> take(Chunk& chunk, std::size_t lines) {
    const std::scoped_lock lock(reading_);
    if (interrupted()) throw LimitError(say("interrupted"));
    if (!ended_ && reader_.take(chunk, lines)) return tickets_++;
    ended_ = true;
    return std::nullopt;
  }

  // What one thread is working on.
  struct Turn {
    std::uint64_t ticket;
    SolveOptions& options;
    bool is_shared;  // the memory, with other threads
    std::string& out;
    std::shared_lock<std::shared_mutex> share;  // held while it uses its share of the memory
    std::unique_lock<std::shared_mutex> all;    // held while it uses all of the memory
    std::size_t line_begin = 0;                 // in `out`
    bool half_printed = false;                  // the start of the line has left `out`
  };

  // Returns the number of records.
  std::uint64_t answer_chunk(const Chunk& chunk, std::uint64_t ticket, SolveOptions& options,
                             std::string& out) {
    Turn turn{ticket,
              options,
              options.limits.memory != alone_.limits.memory,
              out,
              {memory_, std::defer_lock},
              {memory_, std::defer_lock}};
    Request request;
    std::uint64_t number = chunk.first_line;
    for (std::string_view rest = chunk.text; !rest.empty() && !interrupted(); ++number) {
      const std::string_view record = chunk.take_record(rest);
      turn.line_begin = out.size();
      try {
        if (request != defaults_) request = defaults_;  // comparing is the quicker
        const auto puzzle = read_record(record, chunk, request);
        if (puzzle == nullptr) continue;
        const Stopwatch watch;
        const Result result = solve(*puzzle, request, turn, watch);
        const std::uint64_t micros = watch.micros();
        turn.line_begin = out.size();
        open_object(out, request);
        append_answer(turn, *puzzle, result, micros);
      } catch (const ClosedPipe&) {
        throw;
      } catch (const std::exception&) {
        if (turn.half_printed) throw;
        out.resize(std::min(turn.line_begin, out.size()));  // half an answer would spoil the line
        const Failure failure = current_failure();
        append_failure(open_object(out, request), failure);
        append_line_number(out, number);
        out += "}\n";
        const std::scoped_lock lock(reporting_);
        if (failure.exit != Exit::kLimit) exit_ = std::max(exit_, failure.exit);
      }
      if (out.size() > kMaxChunkBytes || turn.all) print_so_far(turn);
    }
    return number - chunk.first_line;
  }

  // An earlier ticket may need all the memory, so none is held while waiting for it.
  void print_so_far(Turn& turn) {
    if (turn.share) turn.share.unlock();
    output_.deliver_part(turn.ticket, turn.out);
    if (turn.all) turn.all.unlock();
  }

  // A search that outgrows its thread's share of the memory runs again alone, with all of it, once
  // the lines before it are out of the way.
  Result solve(const Puzzle& puzzle, const Request& request, Turn& turn, const Stopwatch& watch) {
    if (!turn.share) turn.share.lock();
    turn.options.any = request.any;
    turn.options.weight = request.weight;
    Result result = solver_.solve(puzzle, turn.options);
    if (result.status != Status::kLimit || !turn.is_shared || is_hopeless(result)) return result;
    SolveOptions again = turn.options;
    again.limits = alone_.limits;
    again.known = moves_of(result.steps);
    if (interrupted() || !watch.charge(again.limits)) return result;
    print_so_far(turn);
    turn.all.lock();
    again.limits.memory =
        std::max<std::uint64_t>(Budget(again.limits).memory(), waiting_ + 1) - waiting_;
    return solver_.solve(puzzle, again);
  }

  void append_answer(Turn& turn, const Puzzle& puzzle, const Result& result, std::uint64_t micros) {
    if (boards_ &&
        std::uint64_t{result.steps.size()} * puzzle.notation().size() > kMaxBoardsBytes) {
      throw InputError(say("--boards would pass {} on this line; use query solve",
                           readable_size(kMaxBoardsBytes)));
    }
    std::string& out = turn.out;
    // A long line is printed as it is written, once the lines before it are out.
    const auto write = [&](std::string_view text) {
      if ((out += text).size() <= kMaxChunkBytes) return;
      const std::uint64_t bytes = result.steps.size() * sizeof(Step);
      turn.half_printed = true;
      waiting_ += bytes;
      if (turn.share) turn.share.unlock();
      output_.deliver_part(turn.ticket, out);
      waiting_ -= bytes;
    };
    append_result(out, puzzle, result, micros, !alone_.length_only, language(), std::ref(write));
    if (boards_) write_boards(puzzle, result.steps, write);
    out += "}\n";
    turn.half_printed = false;
    if (!result.advice.empty()) advise_once(puzzle.kind(), result);
  }

  static std::string& open_object(std::string& out, const Request& request) {
    out += '{';
    if (request.id.empty()) return out;
    append_id(out, request.id);
    return out += ',';
  }

  void advise_once(std::string_view kind, const Result& result) {
    const std::scoped_lock lock(reporting_);
    if (advised_.emplace(kind).second) advise(arguments_, result);
  }

  const Arguments& arguments_;
  const bool boards_ = arguments_.has("boards");
  const Request defaults_;
  SolveOptions alone_;
  const Solver solver_;
  std::shared_mutex memory_;
  std::atomic<std::uint64_t> waiting_ = 0;  // bytes of long solutions that wait to be printed
  OrderedOutput output_{alone_.limits.memory};

  std::mutex reading_;
  LineReader reader_;
  std::uint64_t tickets_ = 0;
  std::atomic<bool> ended_ = false;

  std::mutex reporting_;
  std::set<std::string> advised_;
  Exit exit_ = Exit::kDone;
};

Exit batch(const Arguments& arguments) {
  if (arguments.operands().size() > 1) throw InputError(say("batch reads one file at a time"));
  // A short search would spend a quarter of its time on taking back the pages that the last freed.
  mallopt(M_MMAP_THRESHOLD, 2 << 20);
  mallopt(M_TRIM_THRESHOLD, 4 << 20);
  return Batch(arguments).run();
}

}  // namespace

Command batch_command() {
  return {.name = "batch",
          .operands = "[FILE]",
          .summary = say("Solve one puzzle a line, and write one line of JSON for each."),
          .examples = {"query batch puzzles.txt --length-only",
                       R"(echo '{"id":7,"puzzle":">>_<<"}' | query batch)"},
          .options = Options{{"length-only", "", say("leave out the moves")},
                             {"boards", "", say("draw the position after each move")}} +
                     puzzle_options() + unproved_options() + search_options() + database_option() +
                     json_option(),
          .run = batch,
          .timeout_is_for_each = true};
}

}  // namespace leapslide::query
