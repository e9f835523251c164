#include "blocks/move_wording.h"

#include "puzzle/slide_referee.h"
#include "puzzle/slide_wording.h"

namespace leapslide::blocks {
namespace {

// What players of Huarong Dao call the 2x2 block, the two dominoes and a single.
std::array<Message, 4> role_words() {
  return {say("Cao Cao"), say("upright general"), say("flat general"), say("soldier")};
}

std::optional<Message> role_of(const Piece& piece, const Picture& picture) {
  if (!is_ascii(piece.name.front())) return std::nullopt;  // such a name tells the role
  const auto has_shape = [&](const Piece& one, std::initializer_list<Cell> offsets) {
    const Cell first = one.cells.front();
    const bool wraps = std::ranges::count(offsets, 1) != 0 && (first + 1) % picture.columns == 0;
    return !wraps &&
           std::ranges::equal(one.cells, offsets, {}, [&](Cell cell) { return cell - first; });
  };
  const auto is_square = [&](const Piece& one) {
    return has_shape(one, {0, 1, picture.columns, picture.columns + 1});
  };
  const auto [general, upright, flat, soldier] = role_words();
  if (is_square(piece) && std::ranges::count_if(picture.pieces, is_square) == 1) return general;
  if (has_shape(piece, {0, picture.columns})) return upright;
  if (has_shape(piece, {0, 1})) return flat;
  if (has_shape(piece, {0})) return soldier;
  return std::nullopt;
}

// Chinese players know the pieces by their roles, which a bare letter does not tell.
MoveWriter move_writer(const Puzzle& puzzle, Translator translator) {
  return slide_writer(puzzle, translator, translator.into_chinese ? role_of : nullptr);
}

// Cao Cao, the first role, may also stand in place of the name of the piece that must arrive.
MoveReader move_reader(const Puzzle& puzzle, Translator chinese) {
  const Picture picture = puzzle.picture();
  const SlideReader slides(picture, chinese);
  const std::string hero = picture.goal.front().name;
  std::array<std::string, 4> roles;
  std::ranges::transform(role_words(), roles.begin(), chinese.translate);
  const auto read = [slides, hero, roles](MoveText& text) -> std::optional<WrittenMove> {
    const std::optional<std::string> name = slides.take_name(text);
    if (!name && !text.take(roles.front())) return std::nullopt;
    while (text.take(" ") || text.take_any(roles)) continue;
    std::optional<WrittenMove> move = slides.take_place_and_path(text, name.value_or(hero));
    if (move && move->path.empty()) return std::nullopt;
    return move;
  };
  return {read, slides.longest_name() + " down left"};
}

Foul play_written(Puzzle& position, const WrittenMove& move) {
  return play_slide(position, move, play_along_path);
}

}  // namespace

constinit const MoveWording kMoveWording{move_writer, move_reader, play_written};

}  // namespace leapslide::blocks
