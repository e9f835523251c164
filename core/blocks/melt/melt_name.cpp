// Names such as blocks:5x5:piece:gaps=2:walls=0:keep=63@16:melt=1,3,21:witness=3. Outlines and
// walls are bitboards in hexadecimal; a kept kind is OUTLINE@GOAL_ANCHOR or OUTLINExPIECES.
#include <fmt/format.h>

#include "blocks/melt/melt.h"
#include "blocks/notation/sketch.h"
#include "puzzle/metric.h"
#include "puzzle/name_scanner.h"

namespace leapslide::blocks {
namespace {

bool well_formed(const Melt& melt) {
  const Grid<Cells> grid = melt.board.grid();
  const auto is_outline = [&](Cells outline) {
    return outline != 0 && (outline & ~low_bits<Cells>(grid.size())) == 0 &&
           melt.board.outline_of(outline) == outline;
  };
  unsigned area = melt.gaps;
  for (const Kind& kind : melt.kept) {
    if (!is_outline(kind.outline) || kind.pieces == 0) return false;
    area += kind.pieces * count(kind.outline);
  }
  return area <= count(grid.floor()) && !melt.kept.empty() &&
         std::all_of(melt.melted.begin(), melt.melted.end(), is_outline) &&
         (melt.witness == 0 || (melt.melts(melt.witness) && melt.board.fits_a_word()));
}

// An outline as its rows: X./XX
std::string rows_of(Cells outline, unsigned columns) {
  unsigned width = 0;
  for (const Cell cell : Ones(outline)) width = std::max(width, cell % columns + 1);
  std::string text;
  for (; outline != 0; outline = outline >> 1 >> (columns - 1)) {
    if (!text.empty()) text += '/';
    for (unsigned column = 0; column < width; ++column)
      text += (outline >> column & 1) != 0 ? 'X' : '.';
  }
  return text;
}

}  // namespace

std::string Melt::name_prefix() const {
  return fmt::format("blocks:{}x{}:{}:gaps={}:walls={:x}:", board.columns, board.rows,
                     metric_name(metric), gaps, board.walls);
}

std::string Melt::name() const {
  std::vector<std::string> kinds;
  kinds.reserve(kept.size());
  for (const Kind& kind : kept) {
    kinds.push_back(kind.goal != 0 ? fmt::format("{:x}@{}", kind.outline, lowest(kind.goal))
                                   : fmt::format("{:x}x{}", kind.outline, kind.pieces));
  }
  std::string text = fmt::format("{}keep={}", name_prefix(), fmt::join(kinds, ","));
  if (!melted.empty()) text += fmt::format(":melt={:x}", fmt::join(melted, ","));
  if (witness != 0) text += fmt::format(":witness={:x}", witness);
  return text;
}

std::optional<Melt> Melt::named(std::string_view name) {
  NameScanner scanner(name);
  Melt melt;
  if (scanner.skip("blocks:")) melt.board.columns = scanner.number<std::uint8_t>();
  if (scanner.skip("x")) melt.board.rows = scanner.number<std::uint8_t>();
  const unsigned cells = melt.board.rows * melt.board.columns;
  if (cells == 0 || cells > kMaxCells || !scanner.skip(":")) return std::nullopt;
  for (const Metric metric : kMetrics) {
    if (scanner.skip(metric_name(metric))) melt.metric = metric;
  }
  if (scanner.skip(":gaps=")) melt.gaps = scanner.number<std::uint8_t>();
  if (scanner.skip(":walls=")) melt.board.walls = scanner.number<Cells>(16);
  for (bool more = scanner.skip(":keep="); more; more = scanner.skip(",")) {
    Kind& kind = melt.kept.emplace_back(Kind{0, scanner.number<Cells>(16), 1});
    if (kind.outline == 0) return std::nullopt;
    if (scanner.skip("@"))
      kind.goal = kind.outline >> lowest(kind.outline) << scanner.number<std::uint8_t>() % cells;
    if (scanner.skip("x")) kind.pieces = scanner.number<std::uint8_t>();
  }
  for (bool more = scanner.skip(":melt="); more; more = scanner.skip(",")) {
    melt.melted.push_back(scanner.number<Cells>(16));
  }
  if (scanner.skip(":witness=")) melt.witness = scanner.number<Cells>(16);
  return well_formed(melt) && melt.name() == name ? std::optional(melt) : std::nullopt;
}

TableSpec Melt::spec() const {
  Sketch arrived(board.rows, board.columns, 0);
  for (const unsigned kind : goal_kinds()) arrived.add_named(kept[kind].goal);
  std::string goal;
  arrived.write(goal);

  std::string rules = fmt::format("{}x{}; {} gaps", board.columns, board.rows, gaps);
  for (const Kind& kind : kept) {
    rules += fmt::format("; {} of {}", kind.pieces, rows_of(kind.outline, board.columns));
  }
  for (const Cells outline : melted) {
    rules += fmt::format("; {} {}",
                         exact()              ? "the rest"
                         : outline == witness ? "one witness of melted"
                                              : "melted",
                         rows_of(outline, board.columns));
  }
  return {name(), "blocks", exact(), rules, goal, std::string(metric_name(metric))};
}

}  // namespace leapslide::blocks
