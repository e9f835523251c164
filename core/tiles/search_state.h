// Walks a board for the searches, keeping one kind of bound up to date.
#pragma once

#include "puzzle/search_state.h"
#include "tiles/move_automaton.h"

namespace leapslide::tiles {

// Four bits a cell while they suffice, so that the 4x4 board has a key of one word.
class KeyCodec {
 public:
  explicit KeyCodec(Shape shape) : bits_(shape.size() <= 16 ? 4 : 5) {}

  std::size_t words() const { return bits_ == 4 ? 1 : 2; }

  DoubleWord encode(const Position& position) const {
    DoubleWord key = 0;
    for (Cell cell = position.shape.size(); cell-- > 0;) key = key << bits_ | position.homes[cell];
    return key;
  }
  DoubleWord after(DoubleWord key, const Position& position, Move move) const {
    const DoubleWord change = position.homes[move.from] ^ position.homes[move.to];
    return key ^ change << bits_ * move.from ^ change << bits_ * move.to;
  }
  void write(DoubleWord key, Word* out) const {
    out[words() - 1] = high_half(key);
    out[0] = low_half(key);
  }
  // `position` must have the same shape and blank's home already.
  void read(const Word* words, Position& position) const {
    const Cell blank_home = position.blank_home();
    DoubleWord key = DoubleWord{words[this->words() - 1]} << 64 | words[0];
    for (Cell cell = 0; cell < position.shape.size(); ++cell, key >>= bits_) {
      position.homes[cell] = low_half(key) & low_bits(bits_);
      if (position.homes[cell] == blank_home) position.blank = cell;
    }
  }

 private:
  unsigned bits_;
};

// A Bound has these members, in which a tile is named by its home:
//   void reset(const Position&);
//   Distance value() const;
//   void prepare(Cell tile, Move, Change&) const;  // prefetches what `locate` reads
//   void locate(Cell tile, Change&) const;         // prefetches what `finish` reads; optional
//   Distance finish(Cell tile, Change&) const;     // the value after the move
//   void exchange(Cell tile, Change&);  // applies a change, and turns it into its undoing
template <class Bound>
class BoardState final : public SearchState {
 public:
  BoardState(const Position& position, Bound bound, const MoveAutomaton* automaton = nullptr)
      : position_(position),
        codec_(position.shape),
        bound_(std::move(bound)),
        automaton_(automaton),
        frames_(1) {
    for (Cell cell = 0; cell < position.shape.size(); ++cell) {
      around_[cell] = position.shape.around(only(cell));
    }
    bound_.reset(position_);
  }
  std::unique_ptr<SearchState> clone() const override {
    return std::make_unique<BoardState>(*this);
  }

  std::size_t max_moves() const override { return kMaxMoves; }
  std::size_t moves(Move* out) const override { return position_.moves(out); }
  bool at_goal() const override { return position_.is_solved(); }

  [[gnu::flatten]] void apply(Move move) override {
    if ((frame().finished & only(move.from)) == 0) [[unlikely]] {
      locate(only(move.from));
      finish(move.from);
    }
    bound_.exchange(position_.homes[move.from], change_for(move.from));
    position_.slide(move.from);
    if (++depth_ == frames_.size()) [[unlikely]]
      frames_.emplace_back();
    frame().prepared = frame().located = frame().finished = 0;
    frame().onward = around_[move.from] ^ only(move.to);
    if (automaton_ != nullptr) follow_path(move);
    prepare(frame().onward);
  }
  [[gnu::flatten]] void fetch_ahead() override { locate(frame().prepared); }
  void undo(Move move) override {
    --depth_;
    position_.slide(move.to);
    bound_.exchange(position_.homes[move.from], change_for(move.from));
  }

  Distance heuristic() const override { return bound_.value(); }
  void heuristics_after(std::span<const Move> moves, Distance* out) override {
    Cells tiles = 0;
    for (const Move move : moves) tiles |= only(move.from);
    locate(tiles);
    for (const Move move : moves) *out++ = finish(move.from);
  }
  [[gnu::flatten]] std::size_t children(const Move* previous, Move* out,
                                        Distance* bounds) override {
    const Cell blank = position_.blank;
    const Cells movable = previous != nullptr ? frame().onward : around_[blank];
    locate(movable);
    std::size_t size = 0;
    for (const Cell from : each(movable)) {
      out[size] = {from, blank};
      bounds[size++] = finish(from);
    }
    return size;
  }

  std::size_t key_words() const override { return codec_.words(); }
  void key(Word* out) const override { codec_.write(codec_.encode(position_), out); }
  void keys_after(std::span<const Move> moves, Word* out) const override {
    const DoubleWord key = codec_.encode(position_);
    for (const Move move : moves) {
      codec_.write(codec_.after(key, position_, move), out);
      out += codec_.words();
    }
  }
  void load(const Word* key) override {
    codec_.read(key, position_);
    bound_.reset(position_);
    depth_ = frames_[0].prepared = frames_[0].located = frames_[0].finished = 0;
  }
  Word hash() const override {
    const DoubleWord key = codec_.encode(position_);
    return mix(low_half(key) + mix(high_half(key)));
  }

  bool redundant(Move previous, Move next) const override { return next.from == previous.to; }
  // Two paths seldom meet, as the shortest cycle takes twelve moves.
  bool transposes_often() const override { return false; }

 private:
  // What each move from a position on the path would change, kept so that it is worked out once.
  struct Frame {
    std::array<typename Bound::Change, kMaxMoves> changes;
    Cells prepared, located, finished, onward;  // by the cell that the move is from
    MoveAutomaton::State path;
  };

  void follow_path(Move move) {
    frame().path = automaton_->after(frames_[depth_ - 1].path, move);
    frame().onward &= MoveAutomaton::allowed(frame().path, move.from, position_.shape.columns());
    automaton_->prefetch_moves(frame().path);
  }

  Frame& frame() { return frames_[depth_]; }
  typename Bound::Change& change_for(Cell from) {
    return frame().changes[count_before(around_[position_.blank], from)];
  }

  void prepare(Cells tiles) {
    for (const Cell from : each(tiles & ~frame().prepared)) {
      bound_.prepare(position_.homes[from], {from, position_.blank}, change_for(from));
    }
    frame().prepared |= tiles;
  }
  void locate(Cells tiles) {
    prepare(tiles);
    if constexpr (requires { &Bound::locate; }) {
      for (const Cell from : each(tiles & ~frame().located))
        bound_.locate(position_.homes[from], change_for(from));
      frame().located |= tiles;
    }
  }
  Distance finish(Cell from) {
    frame().finished |= only(from);
    return bound_.finish(position_.homes[from], change_for(from));
  }

  Position position_;
  KeyCodec codec_;
  std::array<Cells, kMaxCells> around_{};
  Bound bound_;
  const MoveAutomaton* automaton_;
  std::vector<Frame> frames_;
  std::size_t depth_ = 0;
};

}  // namespace leapslide::tiles
