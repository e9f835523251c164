// Names such as blocks:5x5:piece:gaps=2:walls=0:keep=63@16:melt=1,3,21:witness=3. Outlines and
// walls are bitboards in hexadecimal; a kept kind is TYPE@GOAL_ANCHOR, TYPExPIECES, or with
// interchangeable goals TYPExPIECES@ANCHOR+ANCHOR. A type is its outline, followed by its mobility
// unless it is free, as in 3-h-barred=c0.
#include <fmt/format.h>

#include <utility>

#include "blocks/melt/melt.h"
#include "puzzle/metric.h"
#include "puzzle/name_scanner.h"

namespace leapslide::blocks {
namespace {

constexpr std::string_view kBarredSuffix = "-barred=";

// By the bits of Ways. None is the beginning of another.
constexpr std::array<std::string_view, 16> kWaysSuffixes{
    "-still",   "-U-only",   "-D-only",   "-v",       "-L-only",  "-UL-only",
    "-DL-only", "-UDL-only", "-R-only",   "-UR-only", "-DR-only", "-UDR-only",
    "-h",       "-ULR-only", "-DLR-only", ""};

constexpr std::array<std::string_view, 3> kFormSuffixes{"", ":folded", ":skeletons"};

std::string hexadecimal(const Cells& cells) {
  unsigned word = Cells::kWords - 1;
  while (word > 0 && cells.words[word] == 0) --word;
  std::string text = fmt::format("{:x}", cells.words[word]);
  while (word-- > 0) text += fmt::format("{:016x}", cells.words[word]);
  return text;
}

bool well_formed(const Melt& melt) {
  const Grid<Cells> grid = melt.board.grid();
  const auto is_type = [&](const PieceType& type) {
    return type.outline != 0 && (type.outline & ~low_bits<Cells>(grid.size())) == 0 &&
           melt.board.outline_of(type.outline) == type.outline &&
           (type.mobility.barred & ~grid.floor()) == 0;
  };
  unsigned area = melt.gaps;
  for (const Kind& kind : melt.kept) {
    if (!is_type(kind.type) || kind.pieces == 0) return false;
    area += kind.area();
  }
  const std::optional<PieceType> witness = melt.first_witness();
  return area <= count(grid.floor()) && !melt.kept.empty() &&
         std::all_of(melt.melted.begin(), melt.melted.end(), is_type) &&
         (!witness || (melt.melts(*witness) && melt.board.fits_a_word())) &&
         melt.can_take(melt.form);
}

std::string type_code(const PieceType& type) {
  return fmt::format("{}{}", hexadecimal(type.outline), mobility_suffix(type.mobility));
}

std::string kind_code(const Kind& kind) {
  std::string text = type_code(kind.type);
  if (kind.goal == 0 || kind.pieces > 1) text += fmt::format("x{}", kind.pieces);
  for (char before = '@'; const Cell anchor : Ones(kind.goal_anchors()))
    text += fmt::format("{}{}", std::exchange(before, '+'), anchor);
  return text;
}

PieceType take_type(NameScanner& scanner) {
  PieceType type{scanner.number<Cells>(16)};
  for (unsigned ways = 0; ways < kWaysSuffixes.size() - 1; ++ways) {
    if (scanner.skip(kWaysSuffixes[ways])) type.mobility.ways = static_cast<Ways>(ways);
  }
  if (scanner.skip(kBarredSuffix)) type.mobility.barred = scanner.number<Cells>(16);
  return type;
}

}  // namespace

std::string mobility_suffix(const Mobility& mobility) {
  std::string text(kWaysSuffixes[static_cast<unsigned>(mobility.ways)]);
  if (mobility.barred != 0) text.append(kBarredSuffix) += hexadecimal(mobility.barred);
  return text;
}

std::string Melt::name_prefix() const {
  return fmt::format("blocks:{}x{}:{}:gaps={}:walls={}:", board.columns, board.rows,
                     metric_name(metric), gaps, hexadecimal(board.walls));
}

std::string Melt::name() const {
  std::string text = name_prefix();
  for (std::string_view before = "keep="; const Kind& kind : kept)
    text.append(std::exchange(before, ",")).append(kind_code(kind));
  for (std::string_view before = ":melt="; const PieceType& type : melted)
    text.append(std::exchange(before, ",")).append(type_code(type));
  if (const std::optional<PieceType> type = first_witness()) text += ":witness=" + type_code(*type);
  return text.append(kFormSuffixes[static_cast<unsigned>(form)]);
}

std::optional<Melt> Melt::named(std::string_view name) {
  NameScanner scanner(name);
  Melt melt;
  if (scanner.skip("blocks:")) melt.board.columns = scanner.number<std::uint16_t>();
  if (scanner.skip("x")) melt.board.rows = scanner.number<std::uint16_t>();
  const unsigned cells = melt.board.rows * melt.board.columns;
  if (cells == 0 || cells > kMaxCells || !scanner.skip(":")) return std::nullopt;
  for (const Metric metric : kMetrics) {
    if (scanner.skip(metric_name(metric))) melt.metric = metric;
  }
  if (scanner.skip(":gaps=")) melt.gaps = scanner.number<std::uint16_t>();
  if (scanner.skip(":walls=")) melt.board.walls = scanner.number<Cells>(16);
  for (bool more = scanner.skip(":keep="); more; more = scanner.skip(",")) {
    Kind& kind = melt.kept.emplace_back(Kind{0, take_type(scanner), 1});
    const Cells outline = kind.type.outline;
    if (outline == 0) return std::nullopt;
    if (scanner.skip("x")) kind.pieces = scanner.number<std::uint16_t>();
    for (bool place = scanner.skip("@"); place; place = scanner.skip("+"))
      kind.goal |= outline >> lowest(outline) << scanner.number<std::uint16_t>() % cells;
  }
  for (bool more = scanner.skip(":melt="); more; more = scanner.skip(",")) {
    melt.melted.push_back(take_type(scanner));
  }
  if (scanner.skip(":witness=")) melt.set_witness(take_type(scanner));
  for (unsigned form = 1; form < kFormSuffixes.size(); ++form) {
    if (scanner.skip(kFormSuffixes[form])) melt.form = static_cast<Form>(form);
  }
  return well_formed(melt) && melt.name() == name ? std::optional(melt) : std::nullopt;
}

}  // namespace leapslide::blocks
