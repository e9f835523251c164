#include "tiles/bounds/large_lines.h"

#include "tiles/move_automaton.h"

namespace leapslide::tiles {
namespace {

enum Axis : std::uint8_t { kRow, kColumn };

struct Geometry {
  Geometry(Shape its_shape, Formula formula)
      : shape(its_shape), costs(shape.size() * shape.size()) {
    for (Cell cell = 0; cell < shape.size(); ++cell) {
      lines[kRow][cell] = shape.row(cell);
      lines[kColumn][cell] = shape.column(cell);
      move_counts[cell] = shape.moves_into(cell, moves[cell].data());
    }
    for (Cell home = 0; home < shape.size(); ++home) {
      for (Cell cell = 0; cell < shape.size(); ++cell)
        costs[home * shape.size() + cell] = own_moves(formula, shape, home, cell);
    }
  }

  Distance cost(Cell home, Cell cell) const { return costs[home * shape.size() + cell]; }

  Shape shape;
  std::vector<std::uint8_t> costs;
  std::array<std::array<std::uint8_t, kMostCells>, 2> lines{};  // by Axis and cell
  std::array<std::array<Move, kMaxMoves>, kMostCells> moves{};  // by the blank's cell
  std::array<std::uint8_t, kMostCells> move_counts{};
};

class LargeState final : public SearchState {
 public:
  LargeState(const Arrangement& start, Formula formula)
      : geometry_(std::make_shared<const Geometry>(start.shape, formula)),
        now_(start),
        blank_home_(start.blank_home()),
        with_conflicts_(formula >= Formula::kConflicts) {
    constexpr Distance kLongSearch = 30;  // a shorter one takes less time than making the automaton
    recount();
    if (heuristic() >= kLongSearch) automaton_ = &MoveAutomaton::get<8>();
  }
  std::unique_ptr<SearchState> clone() const override {
    return std::make_unique<LargeState>(*this);
  }

  std::size_t max_moves() const override { return kMaxMoves; }
  std::size_t moves(Move* out) const override { return std::ranges::copy(legal(), out).out - out; }
  bool at_goal() const override {
    return std::is_sorted(now_.homes.begin(), now_.homes.begin() + now_.shape.size());
  }

  void apply(Move move) override {
    Frame next = after(move);
    if (automaton_ != nullptr) next.path = automaton_->after(frames_.back().path, move);
    std::swap(leaving_[next.line], next.leaving);
    frames_.push_back(next);
    now_.slide(move.from);
  }
  void undo(Move move) override {
    leaving_[frames_.back().line] = frames_.back().leaving;
    frames_.pop_back();
    now_.slide(move.to);
  }

  Distance heuristic() const override { return frames_.back().value; }
  void heuristics_after(std::span<const Move> moves, Distance* out) override {
    for (const Move move : moves) *out++ = after(move).value;
  }
  std::size_t children(const Move* previous, Move* out, Distance* bounds) override {
    std::size_t size = 0;
    for (const Move move : legal()) {
      if (previous != nullptr &&
          (redundant(*previous, move) || MoveAutomaton::forbids(frames_.back().path, move)))
        continue;
      out[size] = move;
      bounds[size++] = after(move).value;
    }
    return size;
  }

  std::size_t key_words() const override { return (now_.shape.size() + 7) / 8; }
  void key(Word* out) const override { std::memcpy(out, now_.homes.data(), 8 * key_words()); }
  void keys_after(std::span<const Move> moves, Word* out) const override {
    for (const Move move : moves) {
      auto homes = now_.homes;
      std::swap(homes[move.from], homes[move.to]);
      std::memcpy(out, homes.data(), 8 * key_words());
      out += key_words();
    }
  }
  void load(const Word* key) override {
    std::memcpy(now_.homes.data(), key, 8 * key_words());
    now_.blank = std::ranges::find(now_.homes, blank_home_) - now_.homes.begin();
    recount();
  }
  // Only a transposition table would ask, and it has none.
  Word hash() const override {
    Word mixed = 0;
    for (const Word home : std::span(now_.homes).first(now_.shape.size()))
      mixed = mix(mixed ^ home);
    return mixed;
  }

  bool redundant(Move previous, Move next) const override { return next.from == previous.to; }
  bool transposes_often() const override { return false; }

 private:
  static constexpr unsigned kNoLine = 2 * kLongestSide;

  // A position on the path. Its move changed the conflicts of at most one line.
  struct Frame {
    Distance value = 0;
    MoveAutomaton::State path = MoveAutomaton::kStart;
    std::uint8_t line = kNoLine, leaving = 0;  // the count that `leaving_` does not have now
  };

  std::span<const Move> legal() const {
    return std::span(geometry_->moves[now_.blank]).first(geometry_->move_counts[now_.blank]);
  }

  // A tile that moves along a line keeps its order there, so only one that it enters or leaves
  // counts.
  Frame after(Move move) {
    const Geometry& geometry = *geometry_;
    const Cell home = now_.homes[move.from];
    Frame next{heuristic() + geometry.cost(home, move.to) - geometry.cost(home, move.from)};
    const Axis axis =
        geometry.lines[kRow][move.from] != geometry.lines[kRow][move.to] ? kRow : kColumn;
    const auto& line_of = geometry.lines[axis];
    const unsigned line = line_of[home];
    if (!with_conflicts_ || (line != line_of[move.from] && line != line_of[move.to])) return next;
    next.line = axis * kLongestSide + line;
    std::swap(now_.homes[move.from], now_.homes[move.to]);
    next.leaving = count_leaving(axis, line);
    std::swap(now_.homes[move.from], now_.homes[move.to]);
    next.value += 2 * (next.leaving - leaving_[next.line]);
    return next;
  }

  unsigned count_leaving(Axis axis, unsigned line) const {
    const auto& [own, across] = std::tie(geometry_->lines[axis], geometry_->lines[1 - axis]);
    const unsigned columns = now_.shape.columns(), stride = axis == kRow ? 1 : columns;
    const Cell first = axis == kRow ? line * columns : line;
    LineOrder order;
    for (Cell cell = first, end = axis == kRow ? first + columns : now_.shape.size(); cell < end;
         cell += stride) {
      const Cell home = now_.homes[cell];
      order.add(across[home], own[home] == line && home != blank_home_);
    }
    return order.leaving();
  }

  void recount() {
    Distance value = 0;
    for (Cell cell = 0; cell < now_.shape.size(); ++cell)
      value += cell != now_.blank ? geometry_->cost(now_.homes[cell], cell) : 0;
    for (const Axis axis : {kRow, kColumn}) {
      const unsigned lines = axis == kRow ? now_.shape.rows() : now_.shape.columns();
      for (unsigned line = 0; with_conflicts_ && line < lines; ++line)
        value += 2 * (leaving_[axis * kLongestSide + line] = count_leaving(axis, line));
    }
    frames_.assign(1, {value});
  }

  std::shared_ptr<const Geometry> geometry_;
  Arrangement now_;
  Cell blank_home_;
  bool with_conflicts_;
  const MoveAutomaton* automaton_ = nullptr;
  std::array<std::uint8_t, kNoLine + 1> leaving_{};  // by line: the tiles that must step out of it
  std::vector<Frame> frames_;
};

}  // namespace

std::unique_ptr<SearchState> make_search_state(const Arrangement& start, Formula formula) {
  return std::make_unique<LargeState>(start, formula);
}

}  // namespace leapslide::tiles
