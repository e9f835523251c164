// What building a table will take, told before it starts.
#pragma once

#include "puzzle/space.h"

namespace leapslide {

// Memory is that of one process, in bytes, with the program's own. Whatever puzzle/table_size.h
// lets a family offer must fit here on one thread.
class Sizing {
 public:
  explicit Sizing(const Space& space, unsigned threads = 1, unsigned members = 1);

  // What is set aside for the program, the families' indexes, the store's buffers and MPI.
  std::uint64_t overhead(std::uint64_t memory) const;

  // Whether the layers go to disk. They do unless the table is quick to make and fits whole.
  bool uses_disk(std::uint64_t memory) const;
  std::uint64_t peak_memory(std::uint64_t memory) const;
  std::uint64_t least_memory() const;
  bool fits(std::uint64_t memory) const;
  // As `fits`, but it gives a sparse table the benefit of the doubt.
  bool may_fit(std::uint64_t memory) const;

  // Rough, from the tables in docs/large-builds.md.
  std::uint64_t stored_bytes() const;
  std::uint64_t layer_bytes() const;

 private:
  std::uint64_t working_bytes(bool on_disk) const;
  std::uint64_t least_working_bytes() const;

  Rank entries_;
  bool sparse_ = false, graded_ = false;
  unsigned threads_ = 1, members_ = 1;
};

// A size that the finished checkpoint of its table is certain to reach.
std::uint64_t least_layer_bytes(const Space& space);

}  // namespace leapslide
