// What building a table will take, told before it starts.
#pragma once

#include "puzzle/space.h"

namespace leapslide {

// Memory is that of one process, in bytes, with the program's own. Whatever puzzle/table_size.h
// lets a family offer must fit here on one thread.
class Sizing {
 public:
  explicit Sizing(const Space& space, unsigned threads = 1, unsigned processes = 1);

  // What is set aside for the program, the families' indexes, the store's buffers and MPI.
  std::uint64_t overhead(std::uint64_t memory) const;

  // Whether the layers go to disk. They do unless the table is quick to make and fits whole.
  bool uses_disk(std::uint64_t memory) const;
  std::uint64_t peak_memory(std::uint64_t memory) const;
  std::uint64_t least_memory() const;
  bool fits(std::uint64_t memory) const;
  // As `fits`, but it allows that the forecast of a sparse table's entries may be too high.
  bool may_fit(std::uint64_t memory) const;

  // Rough, from the tables in docs/large-builds.md.
  std::uint64_t stored_bytes() const;
  std::uint64_t layer_bytes() const;

 private:
  std::uint64_t working_bytes(bool on_disk) const;
  std::uint64_t least_working_bytes() const;

  Rank entries_;
  bool sparse_ = false;
  std::uint64_t stored_ = 0;
  unsigned threads_ = 1, processes_ = 1;
};

// The memory that a build's Journal and Assembly take in a process that owns `size` ranks. They are
// here so that a table can be priced without linking the store.
inline constexpr std::size_t kJournalLinkBytes = 16;  // for each chunk
std::uint64_t journal_chunks(Rank size);
std::uint64_t journal_bytes(Rank size, unsigned threads);
std::uint64_t assembly_bytes(Rank size, unsigned width, unsigned threads);

// A size that the finished checkpoint of its table is certain to reach.
std::uint64_t least_layer_bytes(const Space& space);

}  // namespace leapslide
