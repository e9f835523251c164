#include "tiles/large_puzzle.h"

#include "puzzle/model.h"
#include "tiles/bounds/large_lines.h"
#include "tiles/candidates.h"
#include "tiles/family.h"
#include "tiles/guide/guide.h"

namespace leapslide::tiles {
namespace {

class LargePuzzle final : public Puzzle::Model {
 public:
  LargePuzzle(Shape shape, Numbering start, Numbering goal)
      : shape_(shape), now_(std::move(start)), goal_(std::move(goal)) {}

  std::unique_ptr<Model> clone() const override { return std::make_unique<LargePuzzle>(*this); }
  std::uint64_t bytes() const override { return sizeof(*this) + 2 * shape_.size(); }

  std::string_view kind() const override { return kFamily.kind; }
  Rules rules() const override { return {.metric = Metric::kStep}; }
  Picture picture() const override {
    return {shape_.rows(), shape_.columns(), {}, now_.pieces(), goal_.pieces()};
  }
  std::string notation() const override { return now_.text(shape_); }
  std::string goal_notation() const override { return goal_.text(shape_); }

  bool at_goal() const override { return now_ == goal_; }
  std::vector<Move> legal_moves() const override {
    std::vector<Move> moves(kMaxMoves);
    moves.resize(shape_.moves_into(now_.blank(), moves.data()));
    return moves;
  }
  std::optional<Step> play(Move move) override {
    const char* path = move.to == now_.blank() ? shape_.path_of(move) : nullptr;
    if (path == nullptr) return std::nullopt;
    std::swap(now_.numbers[move.from], now_.numbers[move.to]);
    return Step{move, std::to_string(now_.numbers[move.to]), path};
  }
  bool proved_unsolvable() const override { return !arrangement().is_solvable(); }
  std::unique_ptr<Puzzle> scramble(Distance moves, Word seed) const override {
    std::unique_ptr<Puzzle> puzzle = make_large_puzzle(shape_, goal_, goal_);
    for (Cell blank = goal_.blank(); const Cell from : random_walk(shape_, blank, moves, seed))
      puzzle->play({from, std::exchange(blank, from)});
    return puzzle;
  }

  std::optional<ExactEntry> find_exact(TableSource& /*tables*/) const override { return {}; }
  std::optional<std::string> exact_table() const override { return {}; }
  KeyWriter key_writer() const override { return nullptr; }
  std::vector<std::string> build_arguments() const override { return {}; }

  std::span<const BoundInfo> bounds() const override { return std::span(kBounds).first(kFormulas); }
  SearchTerms terms(BoundNames /*bounds*/) const override {
    return {.algorithm = Algorithm::kIdaStar, .growth = shape_.growth()};
  }
  std::unique_ptr<SearchState> start(BoundNames bounds, const Budget& /*budget*/) const override {
    return make_search_state(arrangement(), strongest_formula(bounds));
  }
  std::unique_ptr<Guide> guide() const override { return make_guide(arrangement()); }

 private:
  Arrangement arrangement() const { return arrangement_from(shape_, now_, goal_); }

  Shape shape_;
  Numbering now_, goal_;
};

}  // namespace

std::unique_ptr<Puzzle> make_large_puzzle(Shape shape, const Numbering& start,
                                          const Numbering& goal) {
  return new_puzzle<LargePuzzle>(shape, start, goal);
}

}  // namespace leapslide::tiles
