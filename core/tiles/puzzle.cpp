#include "tiles/candidates.h"
#include "tiles/family.h"
#include "tiles/guide/guide.h"
#include "tiles/reader.h"
#include "tiles/search_state.h"
#include "tiles/tables/space.h"

namespace leapslide::tiles {
namespace {

class TilePuzzle final : public Puzzle::Model {
 public:
  TilePuzzle(const Position& position, Numbering goal)
      : position_(position), goal_(std::move(goal)) {}

  std::unique_ptr<Model> clone() const override { return std::make_unique<TilePuzzle>(*this); }

  std::string_view kind() const override { return kFamily.kind; }
  Rules rules() const override { return {.metric = Metric::kStep}; }
  unsigned columns() const override { return shape().columns(); }
  Picture picture() const override {
    return {shape().rows(), columns(), {}, numbers_now().pieces(), goal_.pieces()};
  }
  std::string notation() const override { return write_position(position_, goal_); }
  std::string goal_notation() const override { return write_position(solved(), goal_); }

  bool at_goal() const override { return position_.is_solved(); }

  std::vector<Move> legal_moves() const override {
    std::vector<Move> moves(kMaxMoves);
    moves.resize(position_.moves(moves.data()));
    return moves;
  }

  std::optional<Step> play(Move move) override {
    const char* path = move.to == position_.blank ? shape().path_of(move) : nullptr;
    if (path == nullptr) return std::nullopt;
    position_.slide(move.from);
    return Step{move, name_of(position_.homes[move.to]), path};
  }

  bool proved_unsolvable() const override { return !position_.is_solvable(); }

  std::optional<ExactEntry> find_exact(TableSource& tables) const override {
    if (!rankable()) return std::nullopt;
    const View view = whole_view();
    TableReader* table = tables.reader(view.pattern().name());
    if (table == nullptr) return std::nullopt;
    return ExactEntry{table, make_ranker(view, position_)};
  }

  std::optional<std::string> exact_table() const override {
    if (!rankable()) return std::nullopt;
    return whole_view().pattern().name();
  }

  KeyWriter key_writer() const override {
    return [view = whole_view(), codec = KeyCodec(shape())](Rank rank, Word* key) {
      const Pattern& pattern = view.pattern();
      const Placement placement = pattern.ranking().at(rank).value();
      codec.write(codec.encode(view.restore(position_of(pattern, placement))), key);
    };
  }

  std::string restate(std::string position) const override {
    if (goal_ == Numbering::ascending(shape(), shape().last())) return position;  // the table's own
    const View view = whole_view();
    const Cell blank = view.pattern().blank;
    const Position own = position_from(shape(), read_numbers(Text(position), shape()),
                                       Numbering::ascending(shape(), blank));
    return write_position(view.restore(own), goal_);
  }

  std::unique_ptr<Puzzle> scramble(Distance moves, Word seed) const override {
    Position position = solved();
    for (const Cell from : random_walk(shape(), position.blank, moves, seed)) position.slide(from);
    return make_puzzle(position, goal_);
  }

  std::span<const BoundInfo> bounds() const override { return kBounds; }
  // Up to 5x5, people do wait for a proof.
  SearchTerms terms(BoundNames /*bounds*/) const override {
    return {.algorithm = Algorithm::kIdaStar, .growth = shape().is_long() ? shape().growth() : 1};
  }
  std::unique_ptr<SearchState> start(BoundNames bounds, const Budget& /*budget*/) const override {
    return start_without_tables(position_, bounds);
  }
  Candidates candidates(BoundNames bounds, const TableSource* /*tables*/) const override {
    return candidates_for(position_, bounds);
  }
  std::unique_ptr<Guide> guide() const override { return make_guide(Arrangement::of(position_)); }

  // Tables depend on the goal only by where its blank is, and all corners are alike.
  std::vector<std::string> build_arguments() const override {
    const bool corner = count(Word{solved().movable()}) == 2;
    if (corner) return {board_name(shape())};
    return {board_name(shape()), "--goal", goal_notation()};
  }

 private:
  const Shape& shape() const { return position_.shape; }
  Position solved() const { return Position::solved(shape(), position_.blank_home()); }
  bool rankable() const { return Ranking::allows(shape(), shape().last()); }
  View whole_view() const { return View::of_all(shape(), position_.blank_home()); }
  std::string name_of(Cell home) const { return std::to_string(goal_.numbers[home]); }

  Numbering numbers_now() const {
    Numbering now = goal_;
    for (Cell cell = 0; cell < shape().size(); ++cell)
      now.numbers[cell] = goal_.numbers[position_.homes[cell]];
    return now;
  }

  Position position_;
  Numbering goal_;
};

}  // namespace

std::unique_ptr<Puzzle> make_puzzle(const Position& position, const Numbering& goal) {
  return new_puzzle<TilePuzzle>(position, goal);
}

}  // namespace leapslide::tiles
