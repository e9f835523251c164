// What the groups of jobs share: programs to time, answers to compare, and the table of results.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <random>

#include "tests/bench/answers.h"
#include "tests/support/process.h"
#include "tests/support/shared_data.h"

namespace leapslide::bench {

using testing::Outcome;
using testing::Words;

Words operator+(Words first, const Words& second);

// Another solver. It reads "BOARD GOAL METRIC" lines and writes "LENGTH STATES SECONDS" lines.
struct Rival {
  std::string name;
  Words command;
  bool baseline = false;
};

// A line of the report. Where there is a `ratio`, the target is that it reaches `target`.
struct Row {
  std::string job, ours, yardstick;
  std::optional<double> ratio;
  double target = 0;  // 0: none
};

class Bench {
 public:
  Bench(std::vector<Rival> rivals, std::vector<Rival> tile_peers, std::vector<Rival> rule_rivals,
        std::uint64_t seed)
      : rivals_(std::move(rivals)),
        tile_peers_(std::move(tile_peers)),
        rule_rivals_(std::move(rule_rivals)),
        seed_(seed) {}

  const testing::Scratch& scratch() const { return scratch_; }
  const std::vector<Rival>& rivals() const { return rivals_; }
  // Solvers of the 15-puzzle. Given the argument `build`, one generates its tables afresh.
  const std::vector<Rival>& tile_peers() const { return tile_peers_; }
  // The baseline that knows rails, gates and interchangeable goals, and any solver of Rush Hour.
  const std::vector<Rival>& rule_rivals() const { return rule_rivals_; }
  const Rival* baseline() const;  // null if its source is absent
  std::mt19937_64 generator() const { return std::mt19937_64(seed_); }

  // The run of median time. Throws unless each run ends with an answer or at a limit.
  Outcome run(const Words& command, const std::string& input = "", unsigned times = 1) const;
  // One `query` process for the case, timed from its start to its exit.
  Answer solve(const Case& puzzle, const Words& options) const;
  // The same with the solver's own time, as a rival gives it.
  Answer search(const Case& puzzle, const Words& options) const;
  // With the rival's own times. It is asked about each case only once.
  Answers ask(const Rival& rival, const Cases& cases);

  // Runs `program build` on a file that it deletes first. Throws unless that succeeds.
  Outcome build(const std::string& file, const Words& what,
                const Words& program = {"pdbgen"}) const;
  // A database with the standard tables, built at the first call.
  std::string standard_database() const;

  void report(const Row& row);
  // The usual row: two times, and how many times faster we are. `theirs` is 0 if there is none.
  void report(const std::string& job, double ours, const std::string& rival, double theirs,
              double target);
  // A row for the median of these pairs of our time and theirs, by ratio, and one for the worst.
  void report_spread(const std::string& puzzles, const std::string& job, const std::string& rival,
                     std::vector<std::pair<double, double>> pairs, double target = 0);
  // After other output, the next row needs a heading again.
  void end_table() { in_table_ = false; }
  const std::vector<Row>& rows() const { return rows_; }

  std::filesystem::path earlier;  // the folder with another version's programs, if one was named

 private:
  testing::Scratch scratch_;
  std::vector<Rival> rivals_, tile_peers_, rule_rivals_;
  std::uint64_t seed_;
  std::map<std::string, Answer> remembered_;
  std::vector<Row> rows_;
  bool in_table_ = false;
};

// The median times with one core and with two. They take turns, as a machine's speed drifts.
std::pair<double, double> time_in_turns(const std::function<double(int cores)>& time);

std::string readable_seconds(double seconds);
std::string readable_ratio(double ratio);
std::string readable_outcome(const Answer& answer);  // its length or bound, and its time

// The published 4x5 layouts, or the built-in ones if the shared data is absent.
Cases huarong_cases(const Bench& bench);
// Defining one of these in any file of this folder adds its jobs to the benchmark.
struct Group {
  enum Pace : std::uint8_t { kQuick, kSlow };  // a slow group runs only when asked for
  Group(const char* group_name, Pace group_pace, void (*group_jobs)(Bench&));
  static std::map<std::string, const Group*>& all();

  Pace pace;
  void (*jobs)(Bench&);
};

}  // namespace leapslide::bench
