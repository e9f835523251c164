// Ten times the input should cost ten times the time, and no more memory than the job must hold.
#include <fmt/format.h>

#include "base/message.h"
#include "tests/bench/bench.h"

namespace leapslide::bench {
namespace {

struct Sized {
  double units;
  Outcome outcome;
};

// The ratio is of the times for each unit: below 1, the large input is the dearer.
void compare_sizes(Bench& bench, const std::string& job, const std::string& unit,
                   const std::function<Sized(bool large)>& time) {
  constexpr double kTarget = 0.5;
  const Sized small = time(false), large = time(true);
  const auto describe = [&](const Sized& one) {
    return fmt::format("{:.0f} {}: {}, {}", one.units, unit, readable_seconds(one.outcome.seconds),
                       readable_size(one.outcome.peak_memory));
  };
  bench.report({job, describe(large), describe(small),
                small.outcome.seconds / small.units / (large.outcome.seconds / large.units),
                kTarget});
}

void compare_requests(Bench& bench) {
  const std::string database = bench.standard_database();
  const auto draw = [&](int count) {
    return bench.run({"query", "random", "--count", std::to_string(count), "--seed",
                      std::to_string(bench.generator()()), "--db", database},
                     "", 3);
  };
  compare_sizes(bench, "`query random --count`", "layouts", [&](bool large) {
    const int count = large ? 200'000 : 20'000;
    return Sized{1.0 * count, draw(count)};
  });
  for (const Words& tables : {Words{"--db", database}, Words()}) {
    compare_sizes(bench, tables.empty() ? "`query batch`, no database" : "`query batch`", "lines",
                  [&](bool large) {
                    const int count = large ? 200'000 : 20'000;
                    return Sized{1.0 * count,
                                 bench.run(Words{"query", "batch"} + tables, draw(count).out, 3)};
                  });
  }
  for (const std::string command : {"solve", "hint", "check"}) {
    compare_sizes(bench, "`query " + command + " frogs:N`", "moves", [&](bool large) {
      const int pairs = large ? 1000 : 316;
      const std::string row = fmt::format("frogs:{}", pairs);
      const bool checks = command == "check";
      const std::string solution = checks ? bench.run({"query", row, "--json"}).out : "";
      return Sized{pairs * (pairs + 2.0),
                   bench.run(Words{"query", command, row, "--json"} + Words(checks ? 1 : 0, "-"),
                             solution, 3)};
    });
  }
  compare_sizes(bench, "a long row, one move from its goal", "cells", [&](bool large) {
    const int side = large ? 49'999 : 4'999;
    return Sized{
        2.0 * side + 1,
        bench.run({"query", "-"}, std::string(side, '<') + ">_" + std::string(side - 1, '>'), 3)};
  });
}

void compare_tables(Bench& bench) {
  const auto rows = [](int pairs) {
    double count = 2 * pairs + 1;
    for (int frog = 1; frog <= pairs; ++frog) count *= 1.0 * (pairs + frog) / frog;
    return count;
  };
  const auto row = [](int pairs) { return Words{fmt::format("frogs:{}", pairs), "--backward"}; };
  const auto file = [](bool large) { return large ? "larger.lmdb" : "smaller.lmdb"; };
  const auto pairs = [](bool large) { return large ? 11 : 9; };
  const auto compare = [&](const std::string& job, const std::function<Outcome(bool)>& time) {
    compare_sizes(bench, job, "rows", [&](bool large) {
      return Sized{rows(pairs(large)), time(large)};
    });
  };
  compare("`pdbgen build`",
          [&](bool large) { return bench.build(file(large), row(pairs(large))); });
  compare("`pdbgen merge`", [&](bool large) {
    return bench.run(
        {"pdbgen", "merge", file(large), "--db", fmt::format("merged-{}", file(large))});
  });
  for (const Words& command : {Words{"pdbgen", "verify"},
                               {"pdbgen", "verify", "--deep"},
                               {"pdbgen", "export"},
                               {"query", "hardest"},
                               {"query", "audit"}}) {
    compare(fmt::format("`{}`", fmt::join(command, " ")), [&](bool large) {
      const Words puzzle = command[1] == "verify" ? Words() : row(pairs(large));
      return bench.run(command + puzzle + Words{"--db", file(large)}, "", 3);
    });
  }
  compare_sizes(bench, "`pdbgen export --format dot`", "rows", [&](bool large) {
    const int few = large ? 8 : 6;
    return Sized{rows(few),
                 bench.run(Words{"pdbgen", "export", "--format", "dot"} + row(few), "", 3)};
  });
}

const Group kTenfold("tenfold", Group::kSlow, [](Bench& bench) {
  compare_requests(bench);
  compare_tables(bench);
});

}  // namespace
}  // namespace leapslide::bench
