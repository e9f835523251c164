#include "build/assembly.h"

#include "base/parallel.h"
#include "retrograde/condense.h"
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

std::string condensed(const Space& space, const TablePart& run) {
  std::string bytes(condensed_bytes(space, run.first, run.size(), run.width), '\0');
  condense(space, run, reinterpret_cast<std::uint8_t*>(bytes.data()));
  return bytes;
}

// Hands out one at a time the runs that come several at a time.
store::RunSource one_by_one(const std::function<Runs()>& next_runs) {
  return [&next_runs, runs = Runs(), taken = std::size_t{0}]() mutable {
    for (; taken == runs.size(); taken = 0) runs = next_runs();
    return std::move(runs[taken++]);
  };
}

// Several condensed runs of ranks make up one stored run.
store::RunSource pack_condensed(store::RunSource next_part, const Space& space, unsigned width) {
  return [next_part = std::move(next_part), &space, width, values = CondensedValues(space, width),
          run = std::uint64_t{0}]() mutable {
    const std::size_t bytes = store::group_size(space.stored_values(), kRunBits, run) * width;
    while (values.ready().size() < bytes) {
      const std::string part = next_part();
      values.append({reinterpret_cast<const std::uint8_t*>(part.data()), part.size()},
                    std::min(kRunRanks, space.size() - values.ranks()));
    }
    std::string packed = store::pack_run(run++, {values.ready().first(bytes), {}, width});
    values.drop(bytes);
    return packed;
  };
}

}  // namespace

Assembly::Assembly(const Table& table, const Space* condenser, Journal& journal, Budget& budget,
                   RankShare share)
    : table_(table),
      condenser_(condenser),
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
    runs.push_back(condenser_ != nullptr
                       ? condensed(*condenser_, {slice.values, {}, width_, run * kRunRanks})
                       : store::pack_run(run, slice));
  }
  return runs;
}

TableInfo add_assembled(Writer& writer, const Table& table, const Space* condenser,
                        const std::function<Runs()>& next_runs) {
  const Rank values = condenser != nullptr ? condenser->stored_values() : table.size;
  const TableInfo info{table.spec, table.census, values, false, table.census.width(), values};
  const store::RunSource runs = one_by_one(next_runs);
  return writer.add(info,
                    condenser != nullptr ? pack_condensed(runs, *condenser, info.width) : runs);
}

}  // namespace leapslide
