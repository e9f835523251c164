#include "tiles/reader.h"

#include <bitset>
#include <utility>

#include "puzzle/model.h"
#include "text/rows.h"
#include "tiles/family.h"
#include "tiles/large_puzzle.h"

namespace leapslide::tiles {
namespace {

// A cell's number, or 0 if it is marked as blank.
std::optional<unsigned> number_in(std::string_view cell) {
  if (marks_empty(cell) || same_but_for_case(cell, "x") || cell == "-1") return 0;
  if (cell[0] == '\xE2' || cell[0] == '\xE3') return read_number(narrowed(cell));  // ⑩
  const std::optional<unsigned> number = read_number(take_until(cell, '.'));  // NumPy writes 7.0
  return cell.find_first_not_of('0') == std::string_view::npos ? number : std::nullopt;
}

// The cells of a text in reading order, and the length of its rows if it has any.
struct Listing {
  // It has no cells if the rows are ragged or hold too many.
  explicit Listing(const Text& text) {
    // In a list each word is a cell, as in 01 02 03 00. Fewer words are rows, as in 123 456 780.
    if (text.flat() && text.spaced() && !contains_any(text.body(), ";|")) {
      std::vector<TextRow> list{fields_of(text.body())};
      if (list[0].size() > 3) {
        settle_blanks(list);
        cells = std::move(list[0]);
        return;
      }
    }
    const TextGrid& grid = text.grid();
    cells.reserve(grid.size());
    for (Cell cell = 0; cell < grid.size(); ++cell) cells.push_back(grid[cell]);
    if (grid.rows() > 1) columns = grid.columns();
  }

  TextRow cells;
  unsigned columns = 0;
};

Listing sound_listing(const Text& text, bool goal) {
  Listing listing(text);
  if (listing.cells.empty()) text.grid().refuse(goal);
  return listing;
}

[[noreturn]] void refuse_size(std::string_view size) {
  throw InputError(say("each side of a board of tiles has {} to {} cells, so it cannot be {}",
                       kMinSide, kLongestSide, excerpt(size)));
}

// A plain list is square, unless `columns` tells otherwise.
Shape shape_of(const Listing& listing, unsigned columns) {
  const unsigned size = listing.cells.size();
  if (listing.columns != 0) columns = listing.columns;
  for (unsigned side = 1; columns == 0 && side * side <= size; ++side) {
    if (side * side == size) columns = side;
  }
  if (columns == 0 || size % columns != 0) {
    throw InputError(say("the rows of these {} cells are unclear; put / between them", size));
  }
  if (std::min(size / columns, columns) < kMinSide ||
      std::max(size / columns, columns) > kLongestSide) {
    refuse_size(std::to_string(size / columns) + 'x' + std::to_string(columns));
  }
  return {size / columns, columns};
}

// The number after the last tile's may stand for the blank, as 16 does on a 4x4 board.
Numbering numbers_of(const Listing& listing, Shape shape) {
  Numbering found(shape);
  std::bitset<kMostCells> seen;
  for (Cell cell = 0; cell < shape.size(); ++cell) {
    const std::optional<unsigned> number = number_in(listing.cells[cell]);
    if (!number || *number > shape.size()) {
      throw error_at(cell, shape.columns(),
                     "row {}, column {}: {} is not a tile from 1 to {}, or 0 for the blank",
                     excerpt(listing.cells[cell]), shape.last());
    }
    seen.set(found.numbers[cell] = *number % shape.size());
  }
  unsigned missing = 0;
  while (missing < shape.size() && seen[missing]) ++missing;
  for (Cell cell = 0; missing < shape.size(); ++cell) {
    const unsigned number = found.numbers[cell];
    if (!seen.flip(number)[number]) continue;
    throw error_at(
        cell, shape.columns(),
        "row {}, column {}: {} is on the board twice, and {} is missing (0 is the blank)", number,
        missing);
  }
  return found;
}

Numbering read_goal(const Listing& listing, Shape shape) {
  if (listing.cells.size() != shape.size() || shape_of(listing, shape.columns()) != shape) {
    throw InputError(say("the goal must have {} rows and {} columns, as the board has",
                         shape.rows(), shape.columns()));
  }
  try {
    return numbers_of(listing, shape);
  } catch (const InputError& error) {
    const std::vector<std::string>& place = error.message.arguments;
    throw InputError(
        say("the goal, row {}, column {}: a goal shows every tile once, and one blank; to solve "
            "the board as blocks, add --kind blocks",
            place[0], place[1]));
  }
}

struct NamedGoal {
  std::string_view name;
  Numbering (*numbering)(Shape shape);
};
constexpr std::array<NamedGoal, 3> kNamedGoals{{
    {"blank-last", [](Shape shape) { return Numbering::ascending(shape, shape.last()); }},
    {"blank-first", [](Shape shape) { return Numbering::ascending(shape, 0); }},
    {"snail", Numbering::snail},
}};

const NamedGoal* goal_named(const Text& text) {
  if (!text.flat() || text.body().size() > 16) return nullptr;
  const std::string name = fold_name(trim(text.body()));
  const auto goal = std::ranges::find(kNamedGoals, name,
                                      [](const NamedGoal& one) { return fold_name(one.name); });
  return goal == kNamedGoals.end() ? nullptr : &*goal;
}

// The generator of 42's n-puzzle heads its boards so, and their goal is the snail.
const NamedGoal& unstated_goal(const Setting& setting, Notes& notes) {
  const std::string comments = setting.comments.empty() ? "" : fold_name(setting.comments);
  if (!contains(comments, "#thispuzzleissolvable") &&
      !contains(comments, "#thispuzzleisunsolvable")) {
    return kNamedGoals.front();
  }
  notes.push_back(say("the first line is that of 42's n-puzzle, so the goal is the snail"));
  return kNamedGoals.back();
}

void advise_on_parity(Shape shape, const Numbering& start, Notes& notes) {
  for (const NamedGoal& goal : kNamedGoals) {
    if (!arrangement_from(shape, start, goal.numbering(shape)).is_solvable()) continue;
    notes.push_back(say("with --goal {} this board can be solved", goal.name));
  }
  notes.push_back(
      say("if this is a toy, lift out tiles {} and {} and swap them; it can then be solved",
          shape.last() - 1, shape.last()));
}

// Blocks and frogs may be written in digits too, but then they repeat them. One repeat among
// spaced numbers is more likely a slip, which the reader can point out.
Fit fit_board(const Script& script) {
  constexpr std::size_t kFewestWithASlip = 6, kFewestInAWord = 9;
  const Text& text = script.position;
  const auto is_name = [](char c) { return is_letter(c) && to_upper(c) != 'X'; };
  if (!text.spaced() && std::ranges::any_of(text.body(), is_name)) return Fit::kNo;
  const Listing listing(text);
  const std::size_t cells = listing.cells.size();
  if (cells < kMinSide * kMinSide || cells > TextGrid::kMaxCells) return Fit::kNo;
  std::bitset<TextGrid::kMaxCells + 2> seen;
  unsigned repeats = 0;
  for (const std::string_view cell : listing.cells) {
    const std::optional<unsigned> number = number_in(cell);
    if (!number) return Fit::kNo;
    const std::size_t place = std::min<std::size_t>(*number, cells + 1);
    if (seen[place] && ++repeats > 1) return Fit::kNo;
    seen.set(place);
  }
  if (repeats != 0 || seen[cells + 1]) {
    return text.spaced() && cells >= kFewestWithASlip ? Fit::kWell : Fit::kNo;
  }
  if (!text.is_word()) return Fit::kAlone;
  return script.setting.alone || cells >= kFewestInAWord ? Fit::kWell : Fit::kNo;  // or a code
}

std::unique_ptr<Puzzle> puzzle_on(Shape shape, const Numbering& start, const Numbering& goal) {
  if (shape.is_large()) return make_large_puzzle(shape, start, goal);
  return make_puzzle(position_from(shape, start, goal), goal);
}

std::unique_ptr<Puzzle> read_puzzle(const Script& script, Notes& notes) {
  const NamedGoal* named =
      script.goal != nullptr ? goal_named(*script.goal) : &unstated_goal(script.setting, notes);
  const auto drawn = named ? std::nullopt : std::optional(sound_listing(*script.goal, true));
  const auto goal_on = [&](Shape shape) {
    return drawn ? read_goal(*drawn, shape) : named->numbering(shape);
  };

  const Text& text = script.position;
  if (text.label() == kFamily.kind && fit_board(script) == Fit::kNo && text.is_word()) {
    const std::optional<Shape> shape = read_shape(text.body());
    if (!shape) {
      throw InputError(say("tiles:ROWSxCOLUMNS names a board of {} to {} cells a side, not {}",
                           kMinSide, kLongestSide, excerpt(text.body())));
    }
    const Numbering goal = goal_on(*shape);
    return puzzle_on(*shape, goal, goal);
  }
  const Listing listing = sound_listing(text, false);
  const Shape shape = shape_of(listing, drawn ? drawn->columns : 0);
  const Numbering start = numbers_of(listing, shape), goal = goal_on(shape);
  std::unique_ptr<Puzzle> puzzle = puzzle_on(shape, start, goal);
  if (game_of(*puzzle).proved_unsolvable()) advise_on_parity(shape, start, notes);
  return puzzle;
}

}  // namespace

constinit const Notation kNotation{"tiles", fit_board, read_puzzle};

Numbering read_numbers(const Text& text, Shape shape) {
  return numbers_of(sound_listing(text, false), shape);
}

}  // namespace leapslide::tiles
