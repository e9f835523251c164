#include "retrograde/sizing.h"

#include "base/subsets.h"
#include "puzzle/table_size.h"
#include "retrograde/assembly.h"
#include "retrograde/set_codec.h"

namespace leapslide {
namespace {

constexpr std::uint64_t kProgramBytesOnMpi = 2 * kProgramBytes;
constexpr unsigned kCaution = 4;  // a forecast may be this many times too high
// A table of fewer entries takes seconds, and so needs no checkpoint.
constexpr Rank kLongDense = Rank{1} << 26, kLongSparse = Rank{1} << 22;

}  // namespace

Sizing::Sizing(const Space& space, unsigned threads, unsigned members)
    : entries_(space.entries()),
      sparse_(space.sparse()),
      graded_(space.graded()),
      threads_(threads),
      members_(members) {}

std::uint64_t Sizing::overhead(std::uint64_t memory) const {
  return program_share(memory, members_ > 1 ? kProgramBytesOnMpi : kProgramBytes);
}

std::uint64_t Sizing::working_bytes(bool on_disk) const {
  const Rank own = share_of(entries_, members_);
  if (sparse_) return capped_product(own, kBytesListed);
  if (!on_disk) return two_bit_ledger_bytes(own, 0) + 2 * own;  // two bytes a value, at worst
  // The marks are gone by the time that the values are put together.
  return Journal::bytes_for(own, threads_) +
         std::max(two_bit_ledger_bytes(own, threads_), Assembly::bytes_for(own, 2, threads_));
}

std::uint64_t Sizing::least_working_bytes() const {
  return std::min(working_bytes(true), working_bytes(members_ > 1));
}

bool Sizing::uses_disk(std::uint64_t memory) const {
  return members_ > 1 || entries_ >= (sparse_ ? kLongSparse : kLongDense) ||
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

std::uint64_t Sizing::stored_bytes() const { return 512 + entries_ / (graded_ ? 8 : 3); }
std::uint64_t Sizing::layer_bytes() const { return capped_product(entries_, sparse_ ? 3 : 1); }

// Each solvable rank is in one set of the journal, and full sets take the least for each rank.
std::uint64_t least_layer_bytes(const Space& space) {
  return space.least_solvable() / 64 * kFullSetBytes;
}

}  // namespace leapslide
