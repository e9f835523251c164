#include "puzzle/slide_referee.h"

namespace leapslide {
namespace {

// Walks a piece cell by cell, since a path may be blocked even though its end can be reached.
Foul walk_path(const Picture& picture, const Piece& piece, std::string_view path, Cell& end) {
  std::vector<const Piece*> owners(picture.rows * picture.columns);
  for (const Piece& other : picture.pieces) {
    for (const Cell cell : other.cells) owners[cell] = &other;
  }
  std::vector<Cell> cells = piece.cells;
  for (const char letter : path) {
    for (Cell& cell : cells) {
      // Unsigned, so a step off the top or the left wraps round past the far edge.
      const Cell row = cell / picture.columns + (letter == 'D') - (letter == 'U');
      const Cell column = cell % picture.columns + (letter == 'R') - (letter == 'L');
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

}  // namespace

Foul play_along_path(Puzzle& position, const Picture& picture, const Piece& piece,
                     std::string_view path) {
  Cell end = 0;
  if (Foul foul = walk_path(picture, piece, path, end)) return foul;
  if (end == piece.cells.front()) return say("{} would end where it began", piece.name);
  if (Foul foul = against_metric(position.rules().metric, path)) return foul;
  if (position.play({piece.cells.front(), end})) return std::nullopt;
  return say("the rules do not let {} make this move", piece.name);
}

Foul play_slide(Puzzle& position, const WrittenMove& move, PlayPiece play) {
  if (move.landing) refuse_foreign_move();
  const Picture picture = position.picture();
  const auto is_meant = [&](const Piece& piece) {
    const Cell first = piece.cells.front();
    return (move.piece.empty() || piece.name == move.piece) &&
           (!move.place ||
            move.place == std::array{first / picture.columns, first % picture.columns});
  };
  const auto candidates = std::ranges::count_if(picture.pieces, is_meant);
  const std::string name = excerpt(move.piece);
  if (candidates > 1) {
    throw InputError(
        say("several pieces are named {}; add the place, as in '{}(4,2) down'", name, name));
  }
  if (candidates == 0 && !move.place) return say("there is no piece '{}'", name);
  if (candidates == 0) {
    return say("no piece '{}' begins at row {}, column {}", name,
               std::uint64_t{move.place->front()} + 1, std::uint64_t{move.place->back()} + 1);
  }
  return play(position, picture, *std::ranges::find_if(picture.pieces, is_meant), move.path);
}

}  // namespace leapslide
