#include "blocks/component/table.h"
#include "blocks/exact.h"
#include "blocks/family.h"
#include "blocks/guide/guide.h"
#include "blocks/huarong/ranker.h"
#include "blocks/huarong/space.h"
#include "blocks/melt/candidates.h"
#include "blocks/melt/melt_index.h"
#include "blocks/notation/codes.h"
#include "blocks/referee.h"
#include "blocks/rush/sleep_set_search.h"
#include "blocks/search_state.h"
#include "puzzle/metric.h"

namespace leapslide::blocks {
namespace {

std::vector<Cell> listed(const Cells& cells) {
  std::vector<Cell> list;
  for (const Cell cell : Ones(cells)) list.push_back(cell);
  return list;
}

template <class Bits>
class BlockPuzzle final : public Puzzle::Model {
 public:
  BlockPuzzle(Layout&& layout, Metric metric)
      : layout_(std::move(layout)),
        metric_(metric),
        grid_(layout_.rows, layout_.columns, static_cast<Bits>(layout_.walls)),
        gates_(static_cast<Bits>(layout_.gates)),
        gaps_(grid_.floor()) {
    for (unsigned index = 0; index < layout_.blocks.size(); ++index) {
      const Block& block = layout_.blocks[index];
      gaps_ ^= cells_of(block);
      block_at_[lowest(cells_of(block))] = index + 1;
      is_plain_ &= block.ways == Ways::kAll;
    }
    if (!is_plain_) opening_set_ = std::make_shared<const PieceSet>(layout_, metric_);
  }

  std::unique_ptr<Model> clone() const override { return std::make_unique<BlockPuzzle>(*this); }

  std::uint64_t bytes() const override {
    return sizeof(*this) + layout_.blocks.size() * sizeof(Block);
  }

  std::string_view kind() const override { return kFamily.kind; }
  Rules rules() const override {
    return is_plain_ ? Rules{metric_} : write_rules(layout_, metric_);
  }
  unsigned columns() const override { return layout_.columns; }
  std::string notation() const override { return write_board(layout_); }
  std::string goal_notation() const override { return write_goal(layout_); }

  Picture picture() const override {
    Picture picture{layout_.rows, layout_.columns, listed(layout_.walls)};
    for (const Block& block : layout_.blocks) {
      picture.pieces.push_back({block.name, listed(block.cells)});
      if (block.goal != 0) picture.goal.push_back({block.name, listed(block.goal)});
    }
    picture.gates = listed(layout_.gates);
    return picture;
  }

  bool at_goal() const override {
    return std::ranges::all_of(layout_.blocks, [&](const Block& one) { return is_done(one); });
  }

  std::vector<Move> legal_moves() const override {
    const Board board{layout_.rows, layout_.columns, layout_.walls};
    std::vector<Move> moves;
    for (const Block& block : layout_.blocks) {
      grid_.for_each_move(grid_.shape_of({board.outline_of(block.cells), {block.ways}}),
                          bit<Bits>(lowest(block.cells)), gaps_for(block), metric_,
                          [&](Move move) { moves.push_back(move); });
    }
    return moves;
  }

  std::optional<Step> play(Move move) override {
    std::optional<Step> step;
    if (move.from >= grid_.size() || block_at_[move.from] == 0) return step;
    Block& block = layout_.blocks[block_at_[move.from] - 1];
    const Bits piece = cells_of(block);
    if (Referee<Bits>(grid_, piece, block.ways, gaps_for(block))
            .find_route(move.to, metric_, step.emplace().path)) {
      step->move = move;
      step->piece.append(block.name);
      const Bits moved = piece >> move.from << move.to;
      gaps_ ^= piece ^ moved;
      block.cells = moved;
      opening_set_.reset();
      block_at_[move.to] = std::exchange(block_at_[move.from], 0);
    } else {
      step.reset();
    }
    return step;
  }

  std::optional<std::string> code(std::string_view name) const override {
    if (!is_plain_) return std::nullopt;
    if (name == "hex") return hex_code(layout_);
    return name == "short" ? short_code(layout_) : std::nullopt;
  }

  std::string nameless_notation() const override {
    return is_plain_ ? write_nameless(layout_) : write_board(layout_of(piece_set(), layout_));
  }
  Rules table_rules() const override {
    return is_plain_ ? rules() : write_rules(layout_of(piece_set(), layout_), metric_);
  }

  std::unique_ptr<Puzzle> in_metric(Metric metric) const override {
    return new_puzzle<BlockPuzzle>(Layout(layout_), metric);
  }

  // A piece that must move needs a gap in front of each cell that leads the way.
  bool proved_unsolvable() const override {
    if (!is_plain_ && piece_set().has_place_out_of_reach()) return true;
    return std::ranges::any_of(layout_.blocks, [&](const Block& block) {
      if (is_done(block)) return false;
      const Bits piece = cells_of(block);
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
    const Melt exact = Melt::exact_for(set);
    for (const Melt& melt : {exact, exact.in_form(Melt::Form::kFolded)}) {
      if (TableReader* table = tables.reader(melt.name()))
        return ExactEntry{table, make_ranker(set, melt)};
    }
    return find_component(set, exact, tables);
  }

  std::optional<std::string> exact_table() const override {
    const Melt melt = Melt::exact_for(piece_set());
    return count_bases(melt) < kCountless ? std::optional(melt.name()) : std::nullopt;
  }
  std::vector<std::string> useful_exact_tables() const override {
    std::vector<std::string> names{Melt::exact_for(piece_set()).folded_if_it_can().name()};
    if (huarong_position()) names.emplace(names.begin(), huarong::table_name(metric_));
    return names;
  }
  KeyWriter key_writer() const override { return make_key_writer(piece_set()); }

  std::span<const BoundInfo> bounds() const override { return kBounds; }
  // Many orders of moves lead to each position, which A* pays for once and IDA* again and again.
  SearchTerms terms(BoundNames bounds) const override {
    SearchTerms terms{bounds.empty() ? Algorithm::kBfs : Algorithm::kAStar};
    terms.both_ends_first =
        std::ranges::none_of(layout_.blocks, [](const Block& one) { return one.goal == 0; });
    if (auto traffic = is_plain_ ? std::nullopt : rush::Traffic::of(piece_set())) {
      terms.own_bfs = [traffic = *std::move(traffic)](Search& search) {
        return rush::sleep_set_search(traffic, search);
      };
    }
    return terms;
  }
  std::unique_ptr<SearchState> start(BoundNames bounds, const Budget& /*budget*/) const override {
    return make_search_state(piece_set(), bounds, {});
  }
  std::unique_ptr<Guide> guide() const override { return make_guide(piece_set()); }

  Candidates candidates(BoundNames bounds, const TableSource* tables) const override {
    Candidates all = melt_candidates(piece_set(), bounds, tables);
    if (huarong_position()) {
      all.list.push_back(exact_candidate(std::string(huarong::table_name(metric_)), [this] {
        return TableSize::of(*huarong::make_space(metric_));
      }));
      all.component = nullptr;  // one table serves every layout
    }
    return all;
  }
  std::vector<std::string> build_arguments() const override {
    const std::string metric(metric_name(metric_));
    if (huarong_position()) return {"huarong", "--metric", metric};
    std::vector<std::string> arguments{notation(), "--goal", goal_notation(), "--metric", metric};
    const Rules in_force = rules();
    for (const RuleOption& option : kFamily.rule_options) {
      if (option.name != kMetricOption) option.write(in_force, arguments);
    }
    return arguments;
  }

 private:
  static Bits cells_of(const Block& block) { return static_cast<Bits>(block.cells); }
  Bits gaps_for(const Block& block) const {
    return static_cast<Bits>(block.goal) != 0 ? gaps_ : gaps_ & ~gates_;
  }
  // Whether its place is filled, if it has one.
  bool is_done(const Block& owner) const {
    const auto place = static_cast<Bits>(owner.goal);
    if (place == 0 || place == cells_of(owner)) return true;
    const unsigned there = block_at_[lowest(place)];
    return there != 0 && cells_of(layout_.blocks[there - 1]) == place &&
           layout_.may_stand_in(layout_.blocks[there - 1], owner);
  }

  PieceSet piece_set() const { return opening_set_ ? *opening_set_ : PieceSet(layout_, metric_); }
  std::optional<huarong::Position> huarong_position() const {
    return count(gaps_) >= huarong::kLeastGaps ? huarong::position_of(layout_) : std::nullopt;
  }

  Layout layout_;
  Metric metric_;
  Grid<Bits> grid_;
  Bits gates_, gaps_;
  bool is_plain_ = gates_ == 0 && !layout_.alike && !layout_.rails && !layout_.parts;
  // Pieces that are not free take a while to sort, and one question needs them often.
  std::shared_ptr<const PieceSet> opening_set_;
  std::array<std::uint16_t, kBitsIn<Bits>> block_at_{};  // by anchor: the block's index plus one
};

}  // namespace

std::unique_ptr<Puzzle> make_puzzle(Layout layout, Metric metric) {
  return with_bits(layout.size(), [&]<class Bits>(Bits) {
    return new_puzzle<BlockPuzzle<Bits>>(std::move(layout), metric);
  });
}

}  // namespace leapslide::blocks
