#include "query/referee.h"

#include <algorithm>

#include "base/message.h"
#include "cli/text.h"
#include "puzzle/model.h"

namespace leapslide::query {
namespace {

using Foul = std::optional<Message>;

Foul play_hop(Puzzle& position, Cell from, Cell to) {
  if (std::max(from, to) < position.columns() && position.play({from, to})) return std::nullopt;
  return say(
      "no frog may go from stone {} to stone {}, counting from 1, under the rules given (see "
      "--backward, --jump-any and --max-jump)",
      from + 1UL, to + 1UL);
}

// Walks a piece cell by cell, since a path may be blocked even though its end can be reached.
Foul walk(const Picture& picture, const Piece& piece, std::string_view path, Cell& end) {
  std::vector<const Piece*> owners(picture.rows * picture.columns);
  for (const Piece& other : picture.pieces) {
    for (const Cell cell : other.cells) owners[cell] = &other;
  }
  std::vector<Cell> cells = piece.cells;
  for (const char way : path) {
    for (Cell& cell : cells) {
      // Unsigned, so a step off the top or the left wraps round past the far edge.
      const Cell row = cell / picture.columns + (way == 'D') - (way == 'U');
      const Cell column = cell % picture.columns + (way == 'R') - (way == 'L');
      if (row >= picture.rows || column >= picture.columns) {
        return say("{} would leave the board", piece.name);
      }
      cell = row * picture.columns + column;
      if (std::ranges::count(picture.walls, cell) != 0) {
        return say("{} would hit the wall at row {}, column {}", piece.name, row + 1, column + 1);
      }
      if (owners[cell] != nullptr && owners[cell] != &piece) {
        return say("{} is blocked by {} at row {}, column {}", piece.name, owners[cell]->name,
                   row + 1, column + 1);
      }
    }
  }
  end = cells.front();
  return std::nullopt;
}

Foul against_metric(Metric metric, std::string_view path) {
  if (metric == Metric::kStep && path.size() > 1) {
    return say("in the step metric a move is one cell");
  }
  if (metric == Metric::kSlide && path.find_first_not_of(path.front()) != std::string_view::npos) {
    return say("in the slide metric a move is one straight line");
  }
  return std::nullopt;
}

Foul play_into_blank(Puzzle& position, const Piece& tile) {
  if (position.play({tile.cells.front(), position.legal_moves().front().to})) return std::nullopt;
  return say("{} is not next to the blank", tile.name);
}

Foul play_slide(Puzzle& position, const WrittenMove& move) {
  const Picture picture = position.picture();
  const auto is_meant = [&](const Piece& piece) {
    const Cell first = piece.cells.front();
    return (move.piece.empty() || piece.name == move.piece) &&
           (!move.place ||
            move.place == std::array{first / picture.columns, first % picture.columns});
  };
  const auto candidates = std::ranges::count_if(picture.pieces, is_meant);
  const std::string name = cli::excerpt(move.piece);
  if (candidates > 1) {
    throw InputError(
        say("several pieces are named {}; add the place, as in '{}(4,2) down'", name, name));
  }
  if (candidates == 0 && !move.place) return say("there is no piece '{}'", name);
  if (candidates == 0) {
    return say("no piece '{}' begins at row {}, column {}", name, move.place->front() + 1UL,
               move.place->back() + 1UL);
  }

  const Piece& piece = *std::ranges::find_if(picture.pieces, is_meant);
  if (move.path.empty() && motion_of(position) == Motion::kIntoGap)
    return play_into_blank(position, piece);
  Cell end = 0;
  if (Foul foul = walk(picture, piece, move.path, end)) return foul;
  if (end == piece.cells.front()) return say("{} would end where it began", piece.name);
  if (Foul foul = against_metric(position.rules().metric, move.path)) return foul;
  if (position.play({piece.cells.front(), end})) return std::nullopt;
  return say("the rules do not let {} make this move", piece.name);
}

}  // namespace

Foul play_written(Puzzle& position, const WrittenMove& move) {
  const bool hops = move.landing && move.place;
  if (hops != (motion_of(position) == Motion::kHop)) {
    throw InputError(say("these moves are for another kind of puzzle"));
  }
  return hops ? play_hop(position, move.place->back(), *move.landing) : play_slide(position, move);
}

}  // namespace leapslide::query
