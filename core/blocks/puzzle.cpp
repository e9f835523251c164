#include "blocks/exact.h"
#include "blocks/family.h"
#include "blocks/huarong/ranker.h"
#include "blocks/huarong/space.h"
#include "blocks/melt/candidates.h"
#include "blocks/melt/melt_index.h"
#include "blocks/notation/codes.h"
#include "blocks/piece_costs.h"
#include "blocks/referee.h"
#include "blocks/search_state.h"
#include "puzzle/metric.h"

namespace leapslide::blocks {
namespace {

std::vector<Cell> listed(Cells cells) {
  std::vector<Cell> list;
  for (const Cell cell : Ones(cells)) list.push_back(cell);
  return list;
}

template <class Bits>
class BlockPuzzle final : public Puzzle::Model {
 public:
  BlockPuzzle(Layout layout, Metric metric)
      : layout_(std::move(layout)),
        metric_(metric),
        grid_(layout_.rows, layout_.columns, layout_.walls),
        gaps_(grid_.floor()) {
    for (unsigned index = 0; index < layout_.blocks.size(); ++index) {
      gaps_ ^= layout_.blocks[index].cells;
      block_at_[lowest(static_cast<Bits>(layout_.blocks[index].cells))] = index + 1;
    }
  }

  std::unique_ptr<Model> clone() const override { return std::make_unique<BlockPuzzle>(*this); }

  std::string_view kind() const override { return kFamily.kind; }
  Rules rules() const override { return {metric_}; }
  unsigned columns() const override { return layout_.columns; }
  std::string notation() const override { return write_board(layout_); }
  std::string goal_notation() const override { return write_goal(layout_); }

  Picture picture() const override {
    Picture picture{layout_.rows, layout_.columns, listed(layout_.walls)};
    for (const Block& block : layout_.blocks) {
      picture.pieces.push_back({block.name, listed(block.cells)});
      if (block.goal != 0) picture.goal.push_back({block.name, listed(block.goal)});
    }
    return picture;
  }

  bool at_goal() const override {
    return std::all_of(layout_.blocks.begin(), layout_.blocks.end(), [](const Block& block) {
      return block.goal == 0 || block.goal == block.cells;
    });
  }

  std::vector<Move> legal_moves() const override {
    const Board board{layout_.rows, layout_.columns, layout_.walls};
    std::vector<Move> moves;
    for (const Block& block : layout_.blocks) {
      grid_.for_each_move(grid_.shape_of(board.type_of(block)), block.cells & -block.cells, gaps_,
                          metric_, [&](Move move) { moves.push_back(move); });
    }
    return moves;
  }

  std::optional<Step> play(Move move) override {
    std::optional<Step> step;
    if (move.from >= grid_.size() || block_at_[move.from] == 0) return step;
    Block& block = layout_.blocks[block_at_[move.from] - 1];
    const auto piece = static_cast<Bits>(block.cells);
    if (Referee<Bits>(grid_, piece, block.mobility, gaps_)
            .find_route(move.to, metric_, step.emplace(Step{move, block.name}).path)) {
      const Bits moved = piece >> move.from << move.to;
      gaps_ ^= piece ^ moved;
      block.cells = moved;
      block_at_[move.to] = std::exchange(block_at_[move.from], 0);
    } else {
      step.reset();
    }
    return step;
  }

  std::optional<std::string> code(std::string_view name) const override {
    if (name == "hex") return hex_code(layout_);
    return name == "short" ? short_code(layout_) : std::nullopt;
  }

  std::string nameless_notation() const override { return write_nameless(layout_); }

  std::unique_ptr<Puzzle> in_metric(Metric metric) const override {
    return new_puzzle<BlockPuzzle>(layout_, metric);
  }

  // A piece that must move needs a gap in front of each cell that leads the way.
  bool proved_unsolvable() const override {
    return std::any_of(layout_.blocks.begin(), layout_.blocks.end(), [&](const Block& block) {
      if (block.goal == 0 || block.goal == block.cells) return false;
      const auto piece = static_cast<Bits>(block.cells);
      const auto leading = [&](Direction behind) {
        return count(piece & ~grid_.shifted(piece, behind));
      };
      return count(gaps_) < std::min(leading(kUp), leading(kLeft));
    });
  }

  std::optional<ExactEntry> find_exact(TableSource& tables) const override {
    if (const auto position = huarong_position()) {
      if (TableReader* table = tables.reader(huarong::table_name(metric_))) {
        return ExactEntry{table, std::make_unique<huarong::LayoutRanker>(*position, metric_)};
      }
    }
    const PieceSet set = piece_set();
    TableReader* table = tables.reader(Melt::exact_for(set).name());
    if (table == nullptr) return std::nullopt;
    return ExactEntry{table, make_ranker(set)};
  }

  std::optional<std::string> exact_table() const override {
    const Melt melt = Melt::exact_for(piece_set());
    return count_bases(melt) < kCountless ? std::optional(melt.name()) : std::nullopt;
  }
  std::vector<std::string> useful_exact_tables() const override {
    std::vector<std::string> names{Melt::exact_for(piece_set()).name()};
    if (huarong_position()) names.emplace(names.begin(), huarong::table_name(metric_));
    return names;
  }
  KeyWriter key_writer() const override { return make_key_writer(piece_set()); }

  std::span<const BoundInfo> bounds() const override { return kBounds; }
  // Many orders of moves lead to each position, which A* pays for once and IDA* again and again.
  SearchTerms terms(BoundNames bounds) const override {
    return {bounds.empty() ? Algorithm::kBfs : Algorithm::kAStar};
  }
  std::unique_ptr<SearchState> start(BoundNames bounds, const Budget& /*budget*/) const override {
    return make_search_state(piece_set(), bounds, {});
  }

  Candidates candidates(BoundNames bounds, const TableSource* tables) const override {
    // One table holds every 4x5 layout, so nothing else is worth storing for one.
    if (tables == nullptr && huarong_position())
      return {{exact_candidate(huarong::make_space(metric_))}};
    return melt_candidates(piece_set(), bounds, tables);
  }
  std::vector<std::string> build_arguments() const override {
    const std::string metric(metric_name(metric_));
    if (huarong_position()) return {"huarong", "--metric", metric};
    return {notation(), "--goal", goal_notation(), "--metric", metric};
  }

 private:
  PieceSet piece_set() const { return {layout_, metric_}; }
  std::optional<huarong::Position> huarong_position() const {
    return count(gaps_) >= huarong::kLeastGaps ? huarong::position_of(layout_) : std::nullopt;
  }

  Layout layout_;
  Metric metric_;
  Grid<Bits> grid_;
  Bits gaps_;
  std::array<std::uint8_t, sizeof(Bits) * 8> block_at_{};  // by anchor: the block's index plus one
};

}  // namespace

std::unique_ptr<Puzzle> make_puzzle(Layout layout, Metric metric) {
  if (Board{layout.rows, layout.columns}.fits_a_word()) {
    return new_puzzle<BlockPuzzle<Word>>(std::move(layout), metric);
  }
  return new_puzzle<BlockPuzzle<DoubleWord>>(std::move(layout), metric);
}

}  // namespace leapslide::blocks
