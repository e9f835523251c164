#include "tiles/bounds/partitions.h"

#include <map>

namespace leapslide::tiles {
namespace {

// A letter for each group, on the goal with the blank last. A taller board is the transpose of a
// wider one. Compact groups bound best, since neighbours are most in each other's way. The
// 5-5-5 and 6-6-3 groups are among the presets of mwong510ca's 15Puzzle_OptimalSolver.
struct Drawing {
  std::string_view first, second;  // without a second, the first's transpose
  bool large = false;
};

const auto kDrawings = std::to_array<Drawing>({
    {"aa/b."},
    {"aab/ab.", "aaa/bb."},
    {"aabb/aab.", "aaaa/bbb."},
    {"aaabb/aabb.", "aaaaa/bbbb."},
    {"aaa/abb/bb."},
    {"aabb/aabb/aab.", "aaaa/aabb/bbb."},
    {"aabbc/aabcc/abbc.", "aaaaa/bbbcc/bbcc."},
    {"aabbc/aabbc/aabb.", "aaabb/aaabb/cccc."},
    {"aaabb/aabbb/aabb.", "aaaaa/aabbb/bbbb.", true},
    {"aabb/acbb/accb/acc."},
    {"abbb/aacc/aacc/acc."},
    {"aaaa/aaaa/bbbb/bbb.", {}, true},
    {"aaabb/aabbb/cccdd/ccdd.", "aabbb/aaabb/ccddd/cccd."},
    {"aaabb/aaabb/cccbb/cccd.", "aabbb/aabbb/aaccc/dccc."},
    {"aaabb/aaabb/cccbb/cccc.", "aabbb/aabbb/aaccc/cccc.", true},
    {"aabbb/aaccb/ddcce/ddfee/fffe."},
    {"aaabb/aacbb/dcccb/ddcee/ddee."},
    {"aaabb/aaabb/ccdbb/ccddd/ccdd."},  // Korf and Felner, 2002
});

// For 5x5, it joins the last of those, and so does its transpose. Its borders lie elsewhere, so
// where one partition misses a conflict another often sees it.
constexpr std::string_view kFurtherDrawing = "aaabb/aabbb/aacbb/cccdd/cccd.";

Shape shape_drawn(std::string_view drawing) {
  const unsigned columns = drawing.find('/');
  return {static_cast<unsigned>(drawing.size() + 1) / (columns + 1), columns};
}

// Mirrors the drawing so that its blank is in the corner nearest `blank_home`, and then slides
// the blank there, which disturbs few groups.
Partition fit(std::string_view drawing, bool transposed, Shape shape, Cell blank_home) {
  const unsigned line = shape_drawn(drawing).columns() + 1;
  const bool turn_rows = 2 * shape.row(blank_home) + 1 < shape.rows();
  const bool turn_columns = 2 * shape.column(blank_home) + 1 < shape.columns();
  std::string letters;
  for (Cell cell = 0; cell < shape.size(); ++cell) {
    unsigned row = shape.row(turn_rows ? shape.last() - cell : cell);
    unsigned column = shape.column(turn_columns ? shape.last() - cell : cell);
    if (transposed) std::swap(row, column);
    letters += drawing[row * line + column];
  }
  for (Cell blank = letters.find('.'); blank != blank_home;) {
    const bool in_line = transposed ? shape.column(blank) != shape.column(blank_home)
                                    : shape.row(blank) == shape.row(blank_home);
    const Cell next = in_line ? (turn_columns ? blank + 1 : blank - 1)
                              : (turn_rows ? blank + shape.columns() : blank - shape.columns());
    std::swap(letters[blank], letters[next]);
    blank = next;
  }
  std::map<char, Cells> groups;
  for (const Cell cell : each(shape.all() ^ only(blank_home))) groups[letters[cell]] |= only(cell);
  Partition partition;
  for (const auto& [letter, homes] : groups) partition.emplace_back(shape, homes, blank_home);
  return partition;
}

// For a wide board: its tiles in groups of `size`, column by column from one end or the other.
std::string in_strips(Shape shape, unsigned size, bool from_blank) {
  std::string drawing;
  for (Cell cell = 0; cell < shape.last(); ++cell) {
    const unsigned place = shape.column(cell) * shape.rows() + shape.row(cell);
    drawing += static_cast<char>('a' + (from_blank ? shape.last() - 1 - place : place) / size);
    if (shape.column(cell) + 1 == shape.columns()) drawing += '/';
  }
  return drawing + '.';
}

struct Ladder {
  Ladder(Shape shape, Cell blank_home) {
    const bool tall = shape.rows() > shape.columns();
    const Shape wide = tall ? Shape(shape.columns(), shape.rows()) : shape;
    const auto add = [&](const Drawing& drawing) {
      const auto [first, second, large] = drawing;
      sets.push_back(
          {{fit(first, tall, shape, blank_home),
            fit(second.empty() ? first : second, tall || second.empty(), shape, blank_home)},
           large});
    };
    for (const Drawing& drawing : kDrawings) {
      if (shape_drawn(drawing.first) == wide) add(drawing);
    }
    for (unsigned size = 4; shape.is_long() && size <= 7; ++size)
      add({in_strips(wide, size, false), in_strips(wide, size, true),
           size == 7 && shape.size() > 16});
    if (shape != shape_drawn(kFurtherDrawing)) return;
    PatternSet many{sets.back().partitions, /*large=*/true};
    for (const bool transposed : {false, true})
      many.partitions.push_back(fit(kFurtherDrawing, transposed, shape, blank_home));
    sets.push_back(std::move(many));
  }

  std::vector<PatternSet> sets;
};

}  // namespace

std::vector<Pattern> PatternSet::patterns() const {
  std::vector<Pattern> distinct;
  for (const Partition& partition : partitions) {
    for (const View& view : partition) {
      if (std::ranges::count(distinct, view.pattern()) == 0) distinct.push_back(view.pattern());
    }
  }
  return distinct;
}

const std::vector<PatternSet>& pattern_sets(Shape shape, Cell blank_home) {
  using ByBlank = std::array<Lazy<Ladder>, kMaxCells>;
  static const std::array<std::array<ByBlank, kMaxSide + 1>, kMaxSide + 1> made;
  return made[shape.rows()][shape.columns()][blank_home].get(shape, blank_home).sets;
}

}  // namespace leapslide::tiles
