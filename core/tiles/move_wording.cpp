#include "tiles/move_wording.h"

#include "puzzle/slide_referee.h"
#include "puzzle/slide_wording.h"

namespace leapslide::tiles {
namespace {

MoveWriter move_writer(const Puzzle& puzzle, Translator translator) {
  return slide_writer(puzzle, translator);
}

MoveReader move_reader(const Puzzle& puzzle, Translator chinese) {
  const SlideReader slides(puzzle.picture(), chinese);
  const auto read = [slides](MoveText& text) -> std::optional<WrittenMove> {
    const std::optional<std::string> name = slides.take_name(text);
    // If a digit follows, the name was only the start of a number that no tile has.
    if (!name || text.begins_with_any("0123456789")) return std::nullopt;
    return slides.take_place_and_path(text, *name);
  };
  return {read, slides.longest_name() + " down"};
}

Foul play_tile(Puzzle& position, const Picture& picture, const Piece& tile, std::string_view path) {
  if (!path.empty()) return play_along_path(position, picture, tile, path);
  const Cell blank = position.legal_moves().front().to;
  if (position.play({tile.cells.front(), blank})) return std::nullopt;
  return say("{} is not next to the blank", tile.name);
}

Foul play_written(Puzzle& position, const WrittenMove& move) {
  return play_slide(position, move, play_tile);
}

// Tiles that go one way in a row stand in one line, behind each other.
std::size_t push_size(std::span<const Step> steps) {
  const auto turns = [&](const Step& step) { return step.path != steps.front().path; };
  return std::ranges::find_if(steps, turns) - steps.begin();
}

}  // namespace

constinit const MoveWording kMoveWording{move_writer, move_reader, play_written, {}, push_size};

}  // namespace leapslide::tiles
