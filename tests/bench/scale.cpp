// How generation scales with the table, the threads and the MPI ranks.
#include <fmt/core.h>

#include "base/message.h"
#include "tests/bench/bench.h"

namespace leapslide::bench {
namespace {

constexpr double kRowsOf11 = 23 * 705'432.0, kRowsOf15 = 31 * 155'117'520.0;
const char* const kScaleFile = "scale.lmdb";

Outcome build_frogs(const Bench& bench, const Words& program, int pairs, int threads) {
  return bench.build(kScaleFile,
                     {fmt::format("frogs:{0},{0},1:backward", pairs), "--memory", "2G", "--threads",
                      std::to_string(threads)},
                     program);
}

bool has_mpi() { return std::filesystem::exists(LEAPSLIDE_BIN_DIR "/pdbgen-mpi"); }

Words on_ranks(int ranks) {
  return {"mpirun",
          "--allow-run-as-root",
          "--oversubscribe",
          "--mca",
          "pml",
          "ob1",
          "--mca",
          "btl",
          "self,vader",
          "--mca",
          "oob_tcp_if_include",
          "lo",
          "-n",
          std::to_string(ranks),
          "pdbgen-mpi"};
}

void report_gain(Bench& bench, const std::string& what, double target,
                 const std::function<double(int)>& time) {
  const auto [one, two] = time_in_turns(time);
  bench.report(fmt::format("13 v 13 frogs with backward moves, two {}s", what), two, "one " + what,
               one, target);
}

const Group kCores("scale-cores", Group::kSlow, [](Bench& bench) {
  report_gain(bench, "thread", 1.8,
              [&](int cores) { return build_frogs(bench, {"pdbgen"}, 13, cores).seconds; });
  if (!has_mpi()) return;
  report_gain(bench, "MPI rank", 1.5,
              [&](int cores) { return build_frogs(bench, on_ranks(cores), 13, 1).seconds; });
});

const Group kSizes("scale-sizes", Group::kSlow, [](Bench& bench) {
  const double small = kRowsOf11 / build_frogs(bench, {"pdbgen"}, 11, 2).seconds;
  const Outcome alone = build_frogs(bench, {"pdbgen"}, 15, 2);
  const double large = kRowsOf15 / alone.seconds;
  bench.report({"4.8 billion frog rows, two threads",
                fmt::format("{}, {:.0f} M states/s", readable_seconds(alone.seconds), large / 1e6),
                fmt::format("16 million rows: {:.0f} M states/s", small / 1e6), large / small,
                0.5});
  if (!has_mpi()) return;
  const std::uint64_t most = build_frogs(bench, on_ranks(4), 15, 1).peak_memory;
  bench.report({"its peak memory on the largest of four MPI ranks", readable_size(most),
                "one process: " + readable_size(alone.peak_memory),
                static_cast<double>(alone.peak_memory) / static_cast<double>(most), 1 / 0.35});
});

const Group kWholeSet("scale-5x5", Group::kSlow, [](Bench& bench) {
  const std::string board = "BCAAD/BCAAD/EFGHI/JJG.I/KL.MM", goal = "...../...../...../.AA../.AA..";
  bench.build(kScaleFile, {board, "--goal", goal});
  const Outcome drawn =
      bench.run({"query", "random", board, "--goal", goal, "--count", "40", "--seed",
                 std::to_string(bench.generator()() % 1'000'000), "--db", kScaleFile, "--json"});
  const Cases cases = read_cases(drawn.out);
  std::string lines;
  for (const Case& puzzle : cases) lines += puzzle.board + '\t' + puzzle.goal + '\n';
  const std::string out = bench.run({"query", "batch", "--db", kScaleFile}, lines).out;
  if (cases.empty() || out.find(R"("source":"search")") != std::string::npos) {
    throw std::runtime_error("the 5x5 layouts were not answered from their table");
  }
  const Answers ours = read_answers(out);
  const Answers theirs = bench.baseline() ? bench.ask(*bench.baseline(), cases) : Answers();
  expect_agreement(cases, ours, theirs);
  bench.report(
      fmt::format("{} random 5x5 layouts from their piece set's exact table", cases.size()),
      total(ours).seconds, "baseline", total(theirs).seconds, 0);
});

}  // namespace
}  // namespace leapslide::bench
