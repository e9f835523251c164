// The units in which a build handles neighbouring ranks: a group is 64 ranks, a run is 1,024 groups
// and a chunk is 16 runs.
#pragma once

#include "puzzle/space.h"

namespace leapslide {

// A run is packed by itself, so the processes of a build can each own whole runs.
inline constexpr unsigned kRunGroupBits = 10;
inline constexpr Rank kRunRanks = Rank{64} << kRunGroupBits;

// A chunk is what one thread writes to the journal, or reads back, at a time.
inline constexpr unsigned kChunkGroupBits = 14;
inline constexpr Rank kChunkRanks = Rank{64} << kChunkGroupBits;

// The ranks that one process of a build owns. The runs are dealt out to the processes in turn, and
// each numbers its own ranks from 0. By default one process owns them all.
struct RankShare {
  unsigned process = 0, processes = 1;

  // How many ranks it needs room for, if the space has `size`.
  constexpr Rank room_for(Rank size) const {
    return std::min(size, (size / kRunRanks / processes + 1) * kRunRanks);
  }
  // The number in the whole space of one of its own runs.
  constexpr std::uint64_t whole_run(std::uint64_t own_run) const {
    return own_run * processes + process;
  }
};

}  // namespace leapslide
