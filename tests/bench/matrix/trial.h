// One column of the matrix: a kind of puzzle, its tables, fresh positions and its yardsticks.
#pragma once

#include <leapslide.h>

#include "tests/bench/bench.h"

namespace leapslide::bench {

struct Subject {
  std::string name, model, goal;
  Rules rules;
  bool exact = true;  // otherwise it has only pattern tables, and no job covers its whole space
};

enum class Tables : std::uint8_t { kStored, kCold, kNone };

// In seconds. The yardstick is 0 where there is none.
struct Timing {
  double ours, yardstick;
};

class Trial {
 public:
  // Builds the tables, draws the positions, and has a plain solver answer a sample of them.
  Trial(Bench& of, Subject about);

  // Drops the database from the file cache if it is to be cold.
  void prepare(Tables tables) const;
  Words database_option(Tables tables) const;
  // `command` with the subject's goal and rules.
  Words with_rules(Words command) const;
  // Adds --db unless there are to be no tables. Of a quick command, the median of a few runs.
  Outcome run(Words command, Tables tables, const std::string& input = "") const;

  // What the plain solver would take to start and to visit so many positions.
  double plain_visit(double positions) const;
  // What a process takes to write so many bytes where ours write theirs.
  double plain_write(std::uint64_t bytes) const;

  Bench& bench;
  const Subject subject;
  const std::string database = bench.scratch().path("matrix.lmdb");
  double build_seconds = 0, solvable_stored = 0;
  Cases cases, sample;
  // The plain solver's means over the sample: for the search alone, and for a whole process.
  double plain_search = 0, plain_process = 0;

 private:
  void ask_plain_solver();

  double plain_per_state_ = 0;
};

// A row of the matrix. It checks the answers that it times.
struct MatrixJob {
  std::string name;
  std::vector<Tables> tables;
  bool whole_space;
  std::function<Timing(const Trial&, Tables)> time;
};

std::vector<MatrixJob> puzzle_jobs();  // about one position at a time
std::vector<MatrixJob> table_jobs();   // about whole tables

// Throws unless it holds.
void require(bool holds, const std::string& claim);

}  // namespace leapslide::bench
