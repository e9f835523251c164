#include "blocks/huarong/set_moves.h"

#include "base/wide_vectors.h"

namespace leapslide::blocks::huarong {
namespace {

// For each subset of the first six free cells, the members of a group that have gaps there.
constexpr auto kGapsAt = [] {
  std::array<Word, 64> members{};
  for (unsigned cells = 0; cells < 64; ++cells) {
    for (unsigned member = 0; member < 64; ++member)
      members[cells] |= Word{(member & cells) == 0} << member;
  }
  return members;
}();

constexpr std::array kGapAt{kGapsAt[1], kGapsAt[2],  kGapsAt[4],
                            kGapsAt[8], kGapsAt[16], kGapsAt[32]};

// The members that have a single on this cell, with that single taken away.
constexpr Word lift(Word members, unsigned cell) { return (members & ~kGapAt[cell]) >> bit(cell); }

struct Route {
  Cell to;
  Word swept;
};

// The routes of one move from `from`. A route is left out if an earlier one to the same anchor
// sweeps only cells that it sweeps too.
void find_routes(const Shape<Word>& shape, Cell from, Word room, Metric metric,
                 std::vector<Route>& routes) {
  const Word open = shape.fits_in(room);
  routes.assign(1, {from, shape.at(from)});
  for (std::size_t next = 0; next < (metric == Metric::kPiece ? routes.size() : 1); ++next) {
    for (const Direction direction : kDirections) {
      Word swept = routes[next].swept;
      for (Word at = bit(routes[next].to); (at = kGrid.shifted(at, direction) & open) != 0;) {
        const Route route{lowest(at), swept |= shape.covered_by(at)};
        if (std::none_of(routes.begin(), routes.end(), [&](const Route& known) {
              return known.to == route.to && (known.swept & ~route.swept) == 0;
            })) {
          routes.push_back(route);
        }
        if (metric != Metric::kSlide) break;
      }
    }
  }
  routes.erase(routes.begin());
}

// Several groups side by side in one vector. `Places` has, for each free cell, the layouts whose
// lifted single can be there.
constexpr unsigned kSlots = 4;
using Slots [[gnu::vector_size(kSlots * sizeof(Word))]] = Word;
template <class Layouts>
using Places = std::array<Layouts, kMaxFree + 1>;  // the last stays empty, for "no neighbour"

bool any(Word layouts) { return layouts != 0; }
bool any(const Slots& layouts) { return (layouts[0] | layouts[1] | layouts[2] | layouts[3]) != 0; }

// Where one move takes the lifted singles; `gap` has the layouts in which each cell is free.
template <class Layouts>
void roam(std::span<const Neighbours> cells, const Word* gap, Metric metric,
          const Places<Layouts>& lifted, Places<Layouts>& reached) {
  const unsigned size = cells.size();
  reached[kMaxFree] = Layouts{};
  for (unsigned cell = 0; cell < size; ++cell) {
    const Neighbours& by = cells[cell];
    reached[cell] =
        (lifted[by[kUp]] | lifted[by[kDown]] | lifted[by[kLeft]] | lifted[by[kRight]]) & gap[cell];
  }
  if (metric == Metric::kSlide) {
    // `sliding` has the singles that are at a cell or sliding through it, one way.
    std::array<Places<Layouts>, 4> sliding;
    for (Places<Layouts>& way : sliding) way[kMaxFree] = Layouts{};
    const auto slide = [&](unsigned cell, Direction from) {
      const Layouts arriving = sliding[from][cells[cell][from]] & gap[cell];
      sliding[from][cell] = lifted[cell] | arriving;
      reached[cell] |= arriving;
    };
    for (unsigned cell = 0; cell < size; ++cell) {
      slide(cell, kUp);
      slide(cell, kLeft);
      slide(size - 1 - cell, kDown);
      slide(size - 1 - cell, kRight);
    }
  }
  // Sweeps down and up in turn, until a sweep adds nothing.
  for (unsigned sweep = 0; metric == Metric::kPiece; ++sweep) {
    Layouts added{};
    for (unsigned turn = 0; turn < size; ++turn) {
      const unsigned cell = sweep % 2 == 0 ? turn : size - 1 - turn;
      const Neighbours& by = cells[cell];
      const Layouts fresh =
          (reached[by[kUp]] | reached[by[kDown]] | reached[by[kLeft]] | reached[by[kRight]]) &
          gap[cell] & ~reached[cell];
      reached[cell] |= fresh;
      added |= fresh;
    }
    if (!any(added)) break;
  }
}

}  // namespace

SetMoves::SetMoves(Metric metric) : metric_(metric) {
  for_each_skeleton([&](const DominoClass& dominoes, Rank first_rank, Skeleton skeleton) {
    frame_of_group_.insert(frame_of_group_.end(), dominoes.ranks_each() / 64, frames_.size());
    add_frame(dominoes, first_rank, skeleton);
  });
}

void SetMoves::add_frame(const DominoClass& dominoes, Rank first_rank, Skeleton skeleton) {
  const Word free = skeleton.free();
  Frame& frame = frames_.emplace_back();
  frame.first_group = first_rank / 64;

  frame.neighbours.fill({kMaxFree, kMaxFree, kMaxFree, kMaxFree});
  for (const Cell cell : Ones(free)) {
    for (const Direction direction : kDirections) {
      const Word neighbour = kGrid.shifted(bit(cell), direction) & free;
      frame.neighbours[frame.free_cells][direction] =
          neighbour != 0 ? count(free & (neighbour - 1)) : kMaxFree;
    }
    ++frame.free_cells;
  }

  frame.first_transfer = transfers_.size();
  std::vector<Route> routes;
  for (const Large kind : kLargeKinds) {
    const Shape<Word>& shape = kShapes[kind];
    for (const Cell from : Ones(kGrid.movable(shape, skeleton.anchors(kind), free))) {
      find_routes(shape, from, free | shape.at(from), metric_, routes);
      for (const auto [to, swept] : routes) {
        const Skeleton next = skeleton.moved(kind, {from, to});
        // A symmetric skeleton holds both images of each layout, so it takes both transfers.
        const auto add = [&, cells = swept](Skeleton target, Word mirrored_free) {
          if (!target.stored()) return;
          transfers_.push_back({static_cast<std::uint32_t>(dominoes.first_rank(target) / 64),
                                static_cast<std::uint16_t>(extract(cells, free)),
                                static_cast<std::uint16_t>(extract(cells, next.free())),
                                static_cast<std::uint32_t>(mirrored_free)});
        };
        add(next, 0);
        add(next.mirror(), next.free());
      }
    }
  }
  frame.first_mirrored =
      std::partition(transfers_.begin() + frame.first_transfer, transfers_.end(),
                     [](const Transfer& transfer) { return transfer.mirrored_free == 0; }) -
      transfers_.begin();
  frame.end_transfer = transfers_.size();
}

LEAPSLIDE_WIDE_VECTORS void SetMoves::add_neighbours(std::span<const RankSet> sets,
                                                     RankSink& sink) const {
  for (const RankSet set : sets) {
    const Frame& frame = frames_[frame_of_group_[set.group]];
    if (frame.free_cells <= 6) {
      move_singles_within_group(frame, set, sink);
    } else {
      move_singles(frame, set, sink);
    }
    move_large_pieces(frame, set, sink);
  }
}

// Lifts a single out of each layout, lets it roam over the gaps, and puts it down.
void SetMoves::move_singles_within_group(const Frame& frame, RankSet set, RankSink& sink) const {
  Places<Word> lifted;
  Places<Word> reached;
  lifted[kMaxFree] = 0;
  for (unsigned cell = 0; cell < 6; ++cell) lifted[cell] = lift(set.members, cell);
  roam({frame.neighbours.data(), 6}, kGapAt.data(), metric_, lifted, reached);
  Word put = 0;
  for (unsigned cell = 0; cell < 6; ++cell) put |= reached[cell] << bit(cell);
  sink.add({set.group, put});
}

// The same with more cells. Lifting from the first six stays within the group and takes one slot;
// lifting from a later one changes the group, and takes a slot of its own.
void SetMoves::move_singles(const Frame& frame, RankSet set, RankSink& sink) const {
  const unsigned cells = frame.free_cells;
  const Word late_singles = set.group - frame.first_group;
  const Word late_gaps = ~late_singles & low_bits(cells - 6);
  std::array<Word, kMaxFree> gap;
  std::copy(kGapAt.begin(), kGapAt.end(), gap.begin());
  for (unsigned cell = 6; cell < cells; ++cell) gap[cell] = -(late_gaps >> (cell - 6) & 1);

  // Bit 0 stands for the first six cells, and bit i + 1 for cell 6 + i.
  for (Word sources = late_singles << 1 | 1; sources != 0;) {
    Places<Slots> lifted;
    Places<Slots> reached;
    lifted[kMaxFree] = Slots{};
    for (unsigned cell = 0; cell < 6; ++cell)
      lifted[cell] = Slots{lift(set.members & -(sources & 1), cell)};
    const unsigned slots = std::min(count(sources), kSlots);
    const auto next_source = [&] {
      const Word source = sources & -sources;
      sources ^= source;
      return source >> 1;
    };
    const Slots source{next_source(), next_source(), next_source(), next_source()};
    for (unsigned cell = 6; cell < cells; ++cell)
      lifted[cell] = -(source >> (cell - 6) & 1) & set.members;

    roam({frame.neighbours.data(), cells}, gap.data(), metric_, lifted, reached);

    const Slots groups = set.group - source;
    Slots put_early{};
    for (unsigned cell = 0; cell < 6; ++cell) put_early |= reached[cell] << bit(cell);
    for (unsigned slot = 0; slot < slots; ++slot) {
      sink.add({groups[slot], put_early[slot]});
      for (const unsigned late : Ones(late_gaps))
        sink.add({groups[slot] + bit(late), reached[6 + late][slot]});
    }
  }
}

void SetMoves::move_large_pieces(const Frame& frame, RankSet set, RankSink& sink) const {
  const Word first = (set.group - frame.first_group) * 64;
  for (std::size_t at = frame.first_transfer; at < frame.end_transfer; ++at) {
    const Transfer transfer = transfers_[at];
    const Word able = (first & transfer.before) == 0 ? kGapsAt[transfer.before % 64] : 0;
    if (at >= frame.first_mirrored) {
      const Word free = transfer.mirrored_free;
      for (const unsigned member : Ones(set.members & able)) {
        const Word subset =
            deposit(extract(first + member, ~Word{transfer.before}), ~Word{transfer.after});
        sink.add(Rank{transfer.first_group} * 64 +
                 extract(mirrored(deposit(subset, free)), mirrored(free)));
      }
      continue;
    }
    // The members keep their order: squeeze out those that cannot move, and spread the rest
    // over the members that have gaps behind the piece.
    const Word landing = kGapsAt[transfer.after % 64];
    const unsigned per_group = count(landing);
    Word stream = extract(set.members, able);
    Word place = extract(first, ~Word{transfer.before});
    do {
      sink.add({transfer.first_group + deposit(place, ~Word{transfer.after}) / 64,
                deposit(stream << (place & (per_group - 1)), landing)});
      place += per_group;
      stream = stream >> 1 >> (per_group - 1);
    } while (stream != 0);
  }
}

}  // namespace leapslide::blocks::huarong
