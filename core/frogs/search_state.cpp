#include "frogs/search_state.h"

#include <tuple>

namespace leapslide::frogs {
namespace {

Word hash_of(const PackedRow& row, std::size_t word) { return mix(row.words()[word] + mix(word)); }

Cell cells_passed(Move move) { return std::max(move.from, move.to) - std::min(move.from, move.to); }

// Of moves with equal h, the lowest is tried first. That decides speed, never the length found. A
// gap can jump its way along a chain ><><>< in one direction only, so it should start from an end.
int move_order(const PackedRow& row, Move move) {
  const auto pair_at = [&](int cell) {
    return row.holds(cell, Stone::kRight) && row.holds(cell + 1, Stone::kLeft);
  };
  const int from = move.from, to = move.to, length = std::abs(to - from);
  // Longer jumps first, and of those the ones that leave no chain behind.
  if (length > 1) return -2 * length + (pair_at(to - 2) && pair_at(to + 1));
  // Then the steps that bring the gap to the end of a chain, to no chain, and into the middle.
  const bool ahead = pair_at(from < to ? from - 2 : from + 1);
  const bool behind = row.holds(2 * to - from, from < to ? Stone::kLeft : Stone::kRight);
  return ahead != behind ? 0 : 1 + ahead;
}

}  // namespace

RowState::RowState(const Row& start, const Row& goal, const Rules& rules, Bounds bounds,
                   const Budget& budget)
    : goal_(std::make_shared<Goal>(goal)),
      rules_(rules),
      bounds_(std::move(bounds)),
      symmetric_(goal == frogs::mirrored(goal)),
      row_(start),
      mirror_(start),
      pacer_(budget) {
  if (bounds_.crossings && has_plain_jumps(rules)) levels_.emplace(*goal_);
  recount();
}

std::uint64_t RowState::bytes() const {
  return 2 * key_words() * sizeof(Word) + gaps_.size() * sizeof(Counts) +
         (levels_ ? goal_->counts().frogs() * sizeof(int) : 0);
}

void RowState::recount() {
  pacer_.spend(cells());
  mirror_.assign_mirrored(row_);
  gaps_.clear();
  row_.for_each(Stone::kGap, [&](Counts place) { gaps_.push_back(place); });
  hash_ = 0;
  for (std::size_t word = 0; word < key_words(); ++word) hash_ ^= hash_of(row_, word);
  tally_ = Tally::of(row_, *goal_);
  if (levels_) levels_->load(row_);
}

std::size_t RowState::gap_at(Cell cell) const {
  return std::ranges::lower_bound(gaps_, cell, {}, &Counts::cells) - gaps_.begin();
}

Counts RowState::gap_after(Move move, Counts gap) const {
  const int side = move.from < move.to ? -1 : 1;
  for (Cell cell = move.from; cell != move.to; cell -= side) gap.of(row_[cell]) += side;
  return gap;
}

void RowState::toggle(Move move, Stone frog) {
  row_.toggle(move, frog);
  mirror_.toggle(mirrored(move), opposite(frog));
}

std::size_t RowState::moves(Move* out) const {
  pacer_.spend(gaps_.size() + rules_.max_jump);
  const bool lowest_only = levels_ && !rules_.backward;
  const unsigned floor = lowest_only ? levels_->floor(gaps_).level : 0;
  std::size_t size = 0;
  for (const Counts gap : gaps_) {
    if (lowest_only && (levels_->level(gap) != floor || levels_->is_home(gap))) continue;
    for_each_move_into(row_, gap.cells(), rules_, Time::kPlay, [&](Cell from, Stone) {
      out[size++] = {from, gap.cells()};
    });
  }
  std::ranges::sort(out, out + size, {}, [&](Move move) {
    pacer_.spend(1);
    const unsigned level = levels_ && !lowest_only ? levels_->level(gaps_[gap_at(move.to)]) : 0;
    return std::tuple(level, move_order(row_, move), move.to, move.from);
  });
  return size;
}

void RowState::apply(Move move) {
  pacer_.spend(cells_passed(move));
  const Stone frog = row_[move.from];
  Counts& gap = gaps_[gap_at(move.to)];
  const Tally next = tally_.after(row_, *goal_, move, gap);
  if (levels_) levels_->add_crossings(gap, next.crossings.net - tally_.crossings.net);
  tally_ = next;
  gap = gap_after(move, gap);
  const std::size_t one = move.from / PackedRow::kCellsPerWord,
                    other = move.to / PackedRow::kCellsPerWord;
  const auto changing = [&] {
    return hash_of(row_, one) ^ (one != other ? hash_of(row_, other) : 0);
  };
  hash_ ^= changing();
  toggle(move, frog);
  hash_ ^= changing();
}

Distance RowState::heuristic() const {
  pacer_.spend(cells());
  const bool blocked = (levels_ && levels_->stranded(levels_->floor(gaps_))) ||
                       (bounds_.windows && bounds_.windows->anywhere(row_));
  return combine(tally_, blocked);
}

void RowState::heuristics_after(std::span<const Move> moves, Distance* out) {
  const Levels::Floor floor = levels_ ? levels_->floor(gaps_) : Levels::Floor{};
  for (const Move move : moves) {
    pacer_.spend(cells_passed(move));
    const Stone frog = row_[move.from];
    const Counts gap = gaps_[gap_at(move.to)];
    const Tally tally = tally_.after(row_, *goal_, move, gap);
    const bool forward_step = move.to == move.from + (frog == Stone::kRight ? 1 : -1);
    bool blocked = levels_ && forward_step && levels_->stranded_by_step(floor, gap);
    if (!bounds_.read_cells()) {
      *out++ = combine(tally, blocked);
      continue;
    }
    const Counts first = move.from < move.to ? gap_after(move, gap) : gap;
    toggle(move, frog);
    blocked = blocked || (bounds_.windows && bounds_.windows->around(row_, move, first));
    *out++ = combine(tally, blocked);
    toggle(move, frog);
  }
}

Distance RowState::combine(const Tally& tally, bool blocked) const {
  blocked |= bounds_.crossings && tally.overshot();
  if (blocked && !rules_.backward) return kInfinite;

  std::int64_t best = 0;
  if (bounds_.ends) {
    best = bounds_.ends->sum(row_, mirror_);
    // The middle cell belongs to one end; a symmetric goal lets it count for either.
    if (symmetric_) best = std::max<std::int64_t>(best, bounds_.ends->sum(mirror_, row_));
    if (best == kInfinite) return kInfinite;
  }
  if (bounds_.misplaced) best = std::max(best, tally.misplaced);  // a move places one frog
  if (bounds_.crossings) {
    best = std::max(best, tally.fewest_moves(rules_));
    if (!rules_.jump_any) {
      // A solution's length is the balance plus two for each backward move, so it has that parity.
      if (blocked) best = std::max(best, tally.balance() + 2);
      best += (best - tally.balance()) & 1;
    }
  }
  if (bounds_.runs) best = std::max<std::int64_t>(best, adjacent_alike());
  return best;
}

// The tutorials' "runs" bound. It overestimates: even the goal has such pairs.
Distance RowState::adjacent_alike() const {
  Distance pairs = 0;
  for (Cell cell = 1; cell < cells(); ++cell) {
    pairs += (static_cast<unsigned>(row_[cell]) & static_cast<unsigned>(row_[cell - 1])) != 0;
  }
  return pairs;
}

void RowState::key(Word* out) const {
  pacer_.spend(key_words());
  const bool flip =
      symmetric_ && std::ranges::lexicographical_compare(mirror_.words(), row_.words());
  std::ranges::copy((flip ? mirror_ : row_).words(), out);
}

void RowState::keys_after(std::span<const Move> moves, Word* out) const {
  const std::size_t words = key_words();
  for (const Move move : moves) {
    pacer_.spend(words);
    const Stone frog = row_[move.from];
    const auto direct = [&](std::size_t index) { return row_.word_after(index, move, frog); };
    const auto mirror = [&](std::size_t index) {
      return mirror_.word_after(index, mirrored(move), opposite(frog));
    };
    std::size_t same = 0;
    while (symmetric_ && same + 1 < words && direct(same) == mirror(same)) ++same;
    const bool flip = symmetric_ && mirror(same) < direct(same);
    for (std::size_t index = 0; index < words; ++index)
      *out++ = flip ? mirror(index) : direct(index);
  }
}

void RowState::load(const Word* key) {
  std::copy_n(key, key_words(), row_.words().begin());
  recount();
}

bool RowState::redundant(Move previous, Move next) const {
  if (next == Move{previous.to, previous.from}) return true;
  // Otherwise the search follows the order of `moves` to one of many equally short solutions.
  if (!rules_.jump_any) return false;
  // Moves on separate cells commute, so the left one goes first.
  return std::max(next.from, next.to) < std::min(previous.from, previous.to);
}

}  // namespace leapslide::frogs
