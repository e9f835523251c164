#include "retrograde/sizing.h"

#include "base/subsets.h"
#include "puzzle/table_size.h"
#include "retrograde/rank_units.h"
#include "retrograde/reached_set.h"
#include "retrograde/set_codec.h"

namespace leapslide {
namespace {

constexpr std::uint64_t kProgramBytesOnMpi = 2 * kProgramBytes;
constexpr unsigned kCaution = 4;  // a forecast may be this many times too high
// A table of fewer entries takes seconds, and so needs no checkpoint.
constexpr Rank kLongDense = Rank{1} << 26, kLongSparse = Rank{1} << 22;

}  // namespace

Sizing::Sizing(const Space& space, unsigned threads, unsigned processes)
    : entries_(space.entries()),
      sparse_(space.sparse()),
      stored_(space.stored_bytes()),
      threads_(threads),
      processes_(processes) {}

std::uint64_t Sizing::overhead(std::uint64_t memory) const {
  return program_share(memory, processes_ > 1 ? kProgramBytesOnMpi : kProgramBytes);
}

std::uint64_t Sizing::working_bytes(bool on_disk) const {
  const Rank own = RankShare{.processes = processes_}.room_for(entries_);
  if (sparse_) return capped_product(own, kBytesListed);
  if (!on_disk) return two_bit_set_bytes(own, 0) + 2 * own;  // two bytes a value, at worst
  // The reached set is freed before the assembly begins.
  return journal_bytes(own, threads_) +
         std::max(two_bit_set_bytes(own, threads_), assembly_bytes(own, 2, threads_));
}

std::uint64_t Sizing::least_working_bytes() const {
  return std::min(working_bytes(true), working_bytes(processes_ > 1));
}

bool Sizing::uses_disk(std::uint64_t memory) const {
  return processes_ > 1 || entries_ >= (sparse_ ? kLongSparse : kLongDense) ||
         working_bytes(false) > memory - overhead(memory);
}

std::uint64_t Sizing::peak_memory(std::uint64_t memory) const {
  return working_bytes(uses_disk(memory)) + overhead(memory);
}

std::uint64_t Sizing::least_memory() const {
  return least_working_bytes() + overhead(2 * least_working_bytes());
}

bool Sizing::fits(std::uint64_t memory) const { return least_memory() <= memory; }

bool Sizing::may_fit(std::uint64_t memory) const {
  return least_memory() / (sparse_ ? kCaution : 1) <= memory;
}

std::uint64_t Sizing::stored_bytes() const { return 512 + stored_; }
std::uint64_t Sizing::layer_bytes() const { return capped_product(entries_, sparse_ ? 3 : 1); }

std::uint64_t journal_chunks(Rank size) { return size == 0 ? 0 : size / kChunkRanks + 1; }

// Each thread holds the sets of one chunk, both encoded and not.
std::uint64_t journal_bytes(Rank size, unsigned threads) {
  return journal_chunks(size) * kJournalLinkBytes +
         threads * (std::min(size, kChunkRanks) / 64) * (sizeof(RankSet) + kMostSetBytes);
}

// Each thread holds the values of one chunk, and as much again once they are packed.
std::uint64_t assembly_bytes(Rank size, unsigned width, unsigned threads) {
  return 2 * width * std::min(size, threads * kChunkRanks);
}

// Each solvable rank is in one set of the journal, and full sets take the least for each rank.
std::uint64_t least_layer_bytes(const Space& space) {
  return space.least_solvable() / 64 * kFullSetBytes;
}

}  // namespace leapslide
