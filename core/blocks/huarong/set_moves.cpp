#include "blocks/huarong/set_moves.h"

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

struct Route {
  Cell to;
  Word swept;
};

// The routes of one move from `from`, less those that sweep all that another to there does.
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

// The layouts, in a few groups side by side, whose lifted single can be at one cell.
constexpr unsigned kLanes = 4;
using Lanes [[gnu::vector_size(kLanes * sizeof(Word))]] = Word;
using Places = std::array<Lanes, kMaxFree + 1>;  // the last stays empty, for "no neighbour"

// Where one move takes the lifted singles; `gap` has the layouts in which each cell is free.
void roam(std::span<const Neighbours> cells, const Word* gap, Metric metric, const Places& lifted,
          Places& reached) {
  const unsigned size = cells.size();
  reached[kMaxFree] = Lanes{};
  for (unsigned cell = 0; cell < size; ++cell) {
    const Neighbours by = cells[cell];
    reached[cell] =
        (lifted[by[kUp]] | lifted[by[kDown]] | lifted[by[kLeft]] | lifted[by[kRight]]) & gap[cell];
  }
  if (metric == Metric::kSlide) {
    Places run;
    run[kMaxFree] = Lanes{};
    for (const Direction from : kDirections) {
      for (unsigned turn = 0; turn < size; ++turn) {
        const unsigned cell = from == kUp || from == kLeft ? turn : size - 1 - turn;
        run[cell] = (lifted[cells[cell][from]] | run[cells[cell][from]]) & gap[cell];
        reached[cell] |= run[cell];
      }
    }
  }
  // Sweeps down and up in turn, until a sweep adds nothing.
  for (unsigned sweep = 0; metric == Metric::kPiece; ++sweep) {
    Lanes added{};
    for (unsigned turn = 0; turn < size; ++turn) {
      const unsigned cell = sweep % 2 == 0 ? turn : size - 1 - turn;
      const Neighbours by = cells[cell];
      const Lanes fresh =
          (reached[by[kUp]] | reached[by[kDown]] | reached[by[kLeft]] | reached[by[kRight]]) &
          gap[cell] & ~reached[cell];
      reached[cell] |= fresh;
      added |= fresh;
    }
    if ((added[0] | added[1] | added[2] | added[3]) == 0) break;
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
  frame.symmetric = skeleton.symmetric();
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

void SetMoves::add_neighbours(RankSet set, RankSink& sink) const {
  const Frame& frame = frames_[frame_of_group_[set.group]];
  move_singles(frame, set, sink);
  move_large_pieces(frame, set, sink);
}

// Lifts a single out of each layout, lets it roam over the gaps, and puts it down. Lifting from
// the first six cells stays within the group and takes one lane; each later cell takes its own.
void SetMoves::move_singles(const Frame& frame, RankSet set, RankSink& sink) const {
  const unsigned cells = frame.free_cells;
  const unsigned early = std::min(cells, 6U);
  const Word late_singles = set.group - frame.first_group;
  const Word late_gaps = ~late_singles & low_bits(cells - early);
  std::array<Word, kMaxFree> gap;
  for (unsigned cell = 0; cell < early; ++cell) gap[cell] = kGapsAt[bit(cell)];
  for (unsigned cell = early; cell < cells; ++cell) gap[cell] = -(late_gaps >> (cell - 6) & 1);

  // Bit 0 stands for the first six cells, and bit i + 1 for cell 6 + i.
  for (Word sources = late_singles << 1 | 1; sources != 0;) {
    Places lifted;
    std::fill_n(lifted.begin(), cells, Lanes{});
    lifted[kMaxFree] = Lanes{};
    std::array<std::uint64_t, kLanes> groups;
    unsigned lanes = 0;
    for (; lanes < kLanes && sources != 0; ++lanes, sources &= sources - 1) {
      groups[lanes] = set.group - ((sources & -sources) >> 1);
      if ((sources & 1) == 0) {
        lifted[5 + lowest(sources)][lanes] = set.members;
        continue;
      }
      for (unsigned cell = 0; cell < early; ++cell)
        lifted[cell][0] = (set.members & ~gap[cell]) >> bit(cell);
    }

    Places reached;
    roam({frame.neighbours.data(), cells}, gap.data(), metric_, lifted, reached);

    Lanes put_early{};
    for (unsigned cell = 0; cell < early; ++cell) put_early |= reached[cell] << bit(cell);
    for (unsigned lane = 0; lane < lanes; ++lane) sink.add({groups[lane], put_early[lane]});
    for (const unsigned late : Ones(late_gaps)) {
      for (unsigned lane = 0; lane < lanes; ++lane)
        sink.add({groups[lane] + bit(late), reached[6 + late][lane]});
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
