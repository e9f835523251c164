// A melt as people read it: the fields of its table's entry, and its description.
#include <fmt/format.h>

#include "base/message.h"
#include "blocks/melt/melt.h"
#include "blocks/notation/sketch.h"
#include "puzzle/metric.h"

namespace leapslide::blocks {
namespace {

// The rows of the outline, such as X./XX, and then the mobility as a table's name has it.
std::string drawing_of(const PieceType& type, unsigned columns) {
  unsigned width = 0;
  for (const Cell cell : Ones(type.outline)) width = std::max(width, cell % columns + 1);
  std::string text;
  for (Cells rows = type.outline; rows != 0; rows >>= columns) {
    if (!text.empty()) text += '/';
    for (unsigned column = 0; column < width; ++column) text += has_bit(rows, column) ? 'X' : '.';
  }
  return text + mobility_suffix(type.mobility);
}

}  // namespace

TableSpec Melt::spec() const {
  Sketch arrived(board.rows, board.columns, 0);
  for (const unsigned index : named_kinds(kept)) {
    const Kind& kind = kept[index];
    arrived.add_named(kind.type.outline >> lowest(kind.type.outline), kind.goal_anchors());
    for (unsigned spare = count(kind.goal_anchors()); spare < kind.pieces; ++spare)
      arrived.add_named(Word{0});
  }
  std::string goal;
  arrived.write(goal);

  std::string rules = fmt::format("{}x{}; {} gaps", board.columns, board.rows, gaps);
  for (const Kind& kind : kept) {
    rules += fmt::format("; {} of {}", kind.pieces, drawing_of(kind.type, board.columns));
  }
  for (const PieceType& type : melted) {
    rules += fmt::format("; {} {}",
                         exact()                   ? "the rest"
                         : type == first_witness() ? "one witness of melted"
                                                   : "melted",
                         drawing_of(type, board.columns));
  }
  return {name(), "blocks", exact() && form != Form::kSkeletons,
          rules,  goal,     std::string(metric_name(metric))};
}

std::vector<Message> Melt::description() const {
  const auto drawn = [&](const PieceType& type) { return drawing_of(type, board.columns); };
  std::vector<Message> phrases{
      form == Form::kSkeletons
          ? say("the least distance of each skeleton on a {}x{} board", board.columns, board.rows)
      : exact() ? say("exact distances of blocks on a {}x{} board", board.columns, board.rows)
                : say("lower bounds for blocks on a {}x{} board", board.columns, board.rows),
      say("{} metric", metric_name(metric)), say("gaps: {}", gaps)};
  if (board.walls != 0) phrases.push_back(say("walls: {}", count(board.walls)));
  for (const unsigned kind : named_kinds(kept)) {
    for (const Cell anchor : Ones(kept[kind].goal_anchors())) {
      const Cell corner = anchor - lowest(kept[kind].type.outline);
      phrases.push_back(say("{} must reach row {}, column {}", drawn(kept[kind].type),
                            corner / board.columns + 1, corner % board.columns + 1));
    }
  }
  for (const Kind& kind : kept) {
    if (!kind.is_fixed_by_goal() && keeps(kind))
      phrases.push_back(say("keeps {} of {}", kind.pieces, drawn(kind.type)));
  }
  if (!exact()) {
    std::vector<std::string> drawings(melted.size());
    std::ranges::transform(melted, drawings.begin(), drawn);
    phrases.push_back(say("melts {}", fmt::format("{}", fmt::join(drawings, ", "))));
  } else if (!melted.empty()) {
    phrases.push_back(say("the other pieces are singles"));
  }
  if (const auto type = first_witness()) phrases.push_back(say("witness: {}", drawn(*type)));
  if (const auto type = second_witness())
    phrases.push_back(say("second witness: {}", drawn(*type)));
  return phrases;
}

}  // namespace leapslide::blocks
