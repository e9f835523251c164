#include "frogs/tables/undoer.h"

namespace leapslide::frogs {

void Undoer::undo(RankSet set) {
  const Rank first = set.rank(0);
  if (first < base_ || first >= placement_end_) enter_placement(first / ranking_.stride());
  while (set.members != 0) {
    const Word order = set.rank(lowest(set.members)) - base_;
    if (order < run_.begin || order >= run_.end) enter_run(order);
    const unsigned in_run = std::min<Rank>(base_ + run_.end - first, 64);
    const RankSet part{set.group, set.members & low_bits(in_run)};
    for (const Rank offset : offsets_) add_shifted(part, offset);
    if (!singly_.empty()) add_each(part);
    set.members ^= part.members;
  }
}

void Undoer::enter_placement(Word placement) {
  base_ = placement * ranking_.stride();
  placement_end_ = base_ + ranking_.stride();
  run_ = {};
  hops_.clear();
  const Word gaps = ranking_.placements().at(placement);
  const Word frogs = low_bits(ranking_.counts().cells()) & ~gaps;
  // Lists the hops of every order of the colours by relaxing the rules. `after` applies the real
  // ones.
  const Rules any{.backward = true, .jump_any = true, .max_jump = rules_.max_jump};
  ShortRow{frogs, 0}.for_each_move(ranking_.counts().cells(), any,
                                   [&](Move move) { add_hop(gaps, move); });
}

void Undoer::add_hop(Word gaps, Move move) {
  const Placements& placements = ranking_.placements();
  const Word reached = gaps ^ bit(move.from) ^ bit(move.to);
  const std::strong_ordering side = placements.against_mirror(reached);
  // Where the gaps are symmetric, a row's mirror image has a rank of its own in the same layer.
  const bool mirror = std::is_lteq(side) && std::is_gt(placements.against_mirror(gaps));
  const bool direct = std::is_gteq(side);
  if (!direct && !mirror) return;
  const auto [low, high] = std::minmax(move.from, move.to);
  const Word ranked = direct ? reached : reversed(reached, ranking_.counts().cells());
  hops_.push_back({count(~gaps & low_bits(low)), high - low, move.from < move.to, direct, mirror,
                   placements.rank(ranked) * ranking_.stride()});
}

void Undoer::enter_run(Word order) {
  run_ = orders_.run_of(order);
  offsets_.clear();
  singly_.clear();
  for (Hop hop : hops_) {
    const bool free_step = hop.span == 1 && rules_.backward;
    if (free_step || (bit(hop.first) & orders_.low_mask()) == 0) {
      const std::optional<Word> colours = after(hop, run_.at(order));
      if (!colours) continue;
      if (hop.direct) {
        const Word begin = hop.span == 1 ? run_.begin : orders_.run_begin(*colours);
        offsets_.push_back(hop.base + begin - base_ - run_.begin);
      }
      hop.direct = false;
    }
    if (hop.direct || hop.mirror) singly_.push_back(hop);
  }
}

inline std::optional<Word> Undoer::after(const Hop& hop, Word colours) const {
  const unsigned jumped = hop.span - 1;
  const Word stretch = colours >> hop.first & low_bits(hop.span);
  const Word frog = hop.rightward ? stretch & 1 : stretch >> jumped;
  const Word others = hop.rightward ? stretch >> 1 : stretch & low_bits(jumped);
  // A forward move is taken back against the way that the frog faces.
  if (!rules_.backward && (frog != 0) == hop.rightward) return std::nullopt;
  if (!rules_.jump_any && others != ((frog - 1) & low_bits(jumped))) return std::nullopt;
  const Word landed = hop.rightward ? others | frog << jumped : others << 1 | frog;
  return colours ^ (stretch ^ landed) << hop.first;
}

inline void Undoer::add_shifted(RankSet set, Rank offset) {
  // `first` may wrap below zero. The members then all land in the high half, whose group is valid.
  const Rank first = set.rank(0) + offset;
  const DoubleWord members = DoubleWord{set.members} << first % 64;
  sink_.add({first / 64, low_half(members)});
  sink_.add({(first + 64) / 64, high_half(members)});
}

void Undoer::add_each(RankSet set) {
  for (const unsigned member : Ones(set.members)) {
    const Word colours = run_.at(set.rank(member) - base_);
    for (const Hop& hop : singly_) {
      const std::optional<Word> reached = after(hop, colours);
      if (!reached) continue;
      if (hop.direct) {
        const bool same_run = (*reached & ~orders_.low_mask()) == run_.high;
        const Word begin = same_run ? run_.begin : orders_.run_begin(*reached);
        sink_.add(hop.base + begin + orders_.place_in_run(*reached));
      }
      if (hop.mirror) sink_.add(hop.base + orders_.rank(orders_.mirrored(*reached)));
    }
  }
}

}  // namespace leapslide::frogs
