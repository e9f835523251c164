// The one model of what a table costs in time and memory, before it exists. Time is counted in the
// nodes that a search would expand meanwhile.
#pragma once

#include "base/subsets.h"
#include "puzzle/space.h"

namespace leapslide {

// With its indexes and the store's buffers.
inline constexpr std::uint64_t kProgramBytes = 12 << 20;
inline constexpr std::uint64_t kBytesListed = 40;  // for each entry while a sparse table is made

// A limit below what the program itself takes cannot be kept, but still bounds the tables.
constexpr std::uint64_t program_share(std::uint64_t memory, std::uint64_t program = kProgramBytes) {
  return std::min(program, memory / 2);
}

struct TableSize {
  enum class Form : std::uint8_t { kDense, kGraded, kSparse };

  static TableSize of(const Space& space) {
    return {space.entries(), space.cost(),
            space.sparse() ? Form::kSparse : (space.graded() ? Form::kGraded : Form::kDense),
            space.ranks_per_value()};
  }

  // Once it is in memory, if no distance needs a second byte.
  std::uint64_t bytes() const {
    if (form == Form::kSparse) return capped_product(entries, 1 + sizeof(Rank));
    return form == Form::kGraded ? entries / 8 : entries / ranks_per_value;
  }

  // While it is generated in memory: the BFS's two bits a rank, and values of up to two bytes.
  std::uint64_t bytes_to_generate() const {
    if (form == Form::kSparse) return capped_product(entries, kBytesListed);
    return capped_sum(capped_product(entries, form == Form::kGraded ? 1 : 2), marks());
  }

  // `pdbgen build` needs less, as it can put the values together on disk.
  bool can_build(std::uint64_t memory) const {
    constexpr std::uint64_t kBuffers = 5 << 20;
    const std::uint64_t room = memory - program_share(memory);
    if (form == Form::kSparse) return bytes_to_generate() <= room;
    return marks() + std::min(capped_product(entries, 2), kBuffers) <= room;
  }

  // A search that unpacks only the blocks that it reads pays for a small part of the table.
  std::uint64_t cost_to_load(bool as_needed) const { return bytes() / (as_needed ? 4000 : 500); }

  std::uint64_t marks() const { return entries / 4 + entries / 256 + 512; }

  Rank entries = kCountless;
  std::uint64_t cost_to_generate = kCountless;
  Form form = Form::kDense;
  Rank ranks_per_value = 1;
};

}  // namespace leapslide
