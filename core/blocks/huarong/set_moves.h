// Makes each move for up to 64 layouts of one skeleton at once.
//
// A rank's low bits say which free cells hold singles. The first six cells choose the bit within
// a group and the others choose the group, so "this cell is a gap" is a mask over a group's
// members, and changing a cell is a shift or a change of group.
#pragma once

#include "blocks/huarong/skeleton.h"
#include "puzzle/space.h"

namespace leapslide::blocks::huarong {

inline constexpr unsigned kMaxFree = 16;
// A free cell's free neighbour in each direction, by their order among the free cells, or kMaxFree.
using Neighbours = std::array<std::uint8_t, 4>;

class SetMoves {
 public:
  explicit SetMoves(Metric metric);

  // Adds every layout that one move makes of one in `sets`.
  void add_neighbours(std::span<const RankSet> sets, RankSink& sink) const;

 private:
  // A large piece's move along one route. The cells that it sweeps must be gaps before and are
  // gaps after; the other free cells keep their contents and their order.
  struct Transfer {
    std::uint32_t first_group;    // of the skeleton that results, as stored
    std::uint16_t before, after;  // the swept cells, among the free cells of each
    // The resulting free cells, if the mirror image is the one that is stored.
    std::uint32_t mirrored_free = 0;
  };

  // What a skeleton's moves need. Its transfers to mirror images come last.
  struct Frame {
    std::uint32_t first_group, first_transfer, first_mirrored, end_transfer;
    std::uint8_t free_cells;

    std::array<Neighbours, kMaxFree> neighbours;
  };

  void add_frame(const DominoClass& dominoes, Rank first_rank, Skeleton skeleton);
  void move_singles_within_group(const Frame& frame, RankSet set, RankSink& sink) const;
  void move_singles(const Frame& frame, RankSet set, RankSink& sink) const;
  void move_large_pieces(const Frame& frame, RankSet set, RankSink& sink) const;

  Metric metric_;
  std::vector<Frame> frames_;
  std::vector<std::uint16_t> frame_of_group_;
  std::vector<Transfer> transfers_;
};

}  // namespace leapslide::blocks::huarong
