// How much memory `pdbgen build` needs for a table, so that a family can choose what to offer.
#pragma once

#include "puzzle/table.h"

namespace leapslide {

// With its indexes and the store's buffers.
inline constexpr std::uint64_t kProgramBytes = 12 << 20;
inline constexpr std::uint64_t kBytesListed = 40;  // for each entry of a sparse table

// A limit below what the program itself takes cannot be kept, but still bounds the tables.
constexpr std::uint64_t program_share(std::uint64_t memory, std::uint64_t program = kProgramBytes) {
  return std::min(program, memory / 2);
}

constexpr bool can_build_sparse(Rank entries, std::uint64_t memory) {
  return entries <= (memory - program_share(memory)) / kBytesListed;
}

// Whole, with values of two bytes; or in two bits a rank and some buffers, by way of the disk.
constexpr bool can_build_dense(Rank size, std::uint64_t memory) {
  constexpr std::uint64_t kBuffers = 5 << 20;
  const std::uint64_t room = memory - program_share(memory), marks = size / 4 + size / 256 + 512;
  return marks + std::min(2 * size, kBuffers) <= room;
}

}  // namespace leapslide
