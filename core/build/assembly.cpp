#include "build/assembly.h"

#include "base/parallel.h"
#include "retrograde/retrograde.h"
#include "retrograde/sizing.h"
#include "store/packer.h"

namespace leapslide {
namespace {

using store::kRunBits;

static_assert(kRunRanks == bit(kRunBits), "the store packs the runs that a process owns");
constexpr std::uint64_t kChunkRuns = kChunkRanks / kRunRanks;
constexpr unsigned kChunksPerThread = 2;  // in one call of `next_runs`

// The width is a constant so that writing a value is a single store.
template <unsigned width>
void write_sets(std::uint8_t* values, std::span<const RankSet> sets, Distance distance) {
  for (const RankSet set : sets) {
    std::uint8_t* const group = values + set.rank(0) % kChunkRanks * width;
    for (const unsigned member : Ones(set.members)) write_value(group, member, width, distance);
  }
}

std::string grades_in(store::Slice run) {
  std::string grades(run.size() / 8, '\0');
  write_grades(run.values, reinterpret_cast<std::uint8_t*>(grades.data()));
  return grades;
}

// Hands out one at a time the runs that come several at a time.
store::RunSource one_by_one(const std::function<Runs()>& next_runs) {
  return [&next_runs, runs = Runs(), taken = std::size_t{0}]() mutable {
    for (; taken == runs.size(); taken = 0) runs = next_runs();
    return std::move(runs[taken++]);
  };
}

// A grade is one bit, so the grades of eight runs of ranks make up one stored run.
store::RunSource pack_grades(store::RunSource next_grades, std::uint64_t bytes) {
  return [next_grades = std::move(next_grades), bytes, run = std::uint64_t{0}]() mutable {
    std::vector<std::uint8_t> grades;
    while (grades.size() < store::group_size(bytes, kRunBits, run)) {
      const std::string more = next_grades();
      grades.insert(grades.end(), more.begin(), more.end());
    }
    return store::pack_run(run++, {grades, {}, 1});
  };
}

}  // namespace

Assembly::Assembly(const Table& table, bool graded, Journal& journal, Budget& budget,
                   RankShare share)
    : table_(table),
      graded_(graded),
      journal_(journal),
      budget_(budget),
      share_(share),
      width_(table.census.width()),
      own_ranks_(share.room_for(table.size)),
      chunks_((own_ranks_ + kChunkRanks - 1) / kChunkRanks),
      held_(budget, assembly_bytes(own_ranks_, width_, budget.threads())),
      values_(budget.threads()) {}

Runs Assembly::next_runs() {
  const double fraction = static_cast<double>(next_chunk_) / chunks_;
  const std::uint64_t positions = table_.census.positions;
  budget_.report(
      {table_.spec.name, kInfinite, static_cast<std::uint64_t>(fraction * positions), positions});

  std::vector<Runs> by_chunk(
      std::min<std::uint64_t>(kChunksPerThread * budget_.threads(), chunks_ - next_chunk_));
  parallel_for(by_chunk.size(), budget_.threads(), [&](std::size_t index, unsigned worker) {
    by_chunk[index] = assemble_chunk(next_chunk_ + index, worker);
  });
  next_chunk_ += by_chunk.size();

  Runs all;
  for (Runs& runs : by_chunk) std::ranges::move(runs, std::back_inserter(all));
  return all;
}

Runs Assembly::assemble_chunk(std::uint64_t chunk, unsigned worker) {
  std::vector<std::uint8_t>& values = values_[worker];
  values.assign(std::min(own_ranks_, kChunkRanks) * width_, 0);
  const auto write = width_ == 1 ? write_sets<1> : width_ == 2 ? write_sets<2> : write_sets<4>;
  journal_.read_chunk(chunk, worker, [&](std::span<const RankSet> sets, Distance distance) {
    budget_.check();
    write(values.data(), sets, distance);
  });

  const store::Slice whole{values, {}, width_};
  Runs runs;
  for (std::uint64_t index = 0; index < kChunkRuns; ++index) {
    const std::uint64_t run = share_.whole_run(chunk * kChunkRuns + index);
    if (run >= store::groups_of(table_.size, kRunBits)) break;
    const store::Slice slice =
        whole.part(index * kRunRanks, store::group_size(table_.size, kRunBits, run));
    runs.push_back(graded_ ? grades_in(slice) : store::pack_run(run, slice));
  }
  return runs;
}

TableInfo add_assembled(Writer& writer, const Table& table, bool graded,
                        const std::function<Runs()>& next_runs) {
  const Rank values = graded ? table.size / 8 : table.size;
  const TableInfo info{table.spec, table.census, values, false, table.census.width(), values};
  const store::RunSource runs = one_by_one(next_runs);
  return writer.add(info, graded ? pack_grades(runs, values) : runs);
}

}  // namespace leapslide
