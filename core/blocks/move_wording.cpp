#include "blocks/move_wording.h"

#include <map>
#include <utility>

#include "blocks/rails.h"
#include "puzzle/model.h"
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

// For each bar that has a name of its own, the letters of - and + in a move such as A+2.
std::map<std::string, std::string_view> axes_of_cars(const Picture& picture) {
  std::map<std::string, std::string_view> axes;
  for (const Piece& piece : picture.pieces) {
    Cells cells = 0;
    for (const Cell cell : piece.cells) cells |= bit<Cells>(cell);
    const Ways ways = ways_on_rails(cells, picture.columns);
    if (ways != Ways::kAll && std::ranges::count(picture.pieces, piece.name, &Piece::name) == 1)
      axes[piece.name] = ways == Ways::kVertical ? "UD" : "LR";
  }
  return axes;
}

MoveWriter move_writer(const Puzzle& puzzle, Translator translator) {
  const bool rails = puzzle.rules().rails.value_or(false);
  // Chinese players know the pieces by their roles, which a bare letter does not tell.
  MoveWriter in_words =
      slide_writer(puzzle, translator, translator.into_chinese && !rails ? role_of : nullptr);
  if (!rails) return in_words;
  return [in_words, translator, axes = axes_of_cars(puzzle.picture())](std::span<const Step> push) {
    const Step& step = push.front();
    const auto axis = axes.find(step.piece);
    if (axis == axes.end() || step.path.find_first_not_of(axis->second) != std::string::npos)
      return in_words(push);
    return translator.show_name(step.piece) + (step.path[0] == axis->second[0] ? '-' : '+') +
           std::to_string(step.path.size());
  };
}

// The +2 or -1 after a car's name, as a path. Empty if something else follows.
std::string take_signed_steps(MoveText& text, std::string_view axis) {
  const bool forward = text.take("+");
  if (!forward && !text.take_any({"-", "−"})) return "";
  const std::optional<Cell> steps = text.take_coordinate();
  return steps && *steps < kMaxCells ? std::string(*steps + 1, axis[forward ? 1 : 0]) : "";
}

// Cao Cao, the first role, may also stand in place of the name of the piece that must arrive.
MoveReader move_reader(const Puzzle& puzzle, Translator chinese) {
  const Picture picture = puzzle.picture();
  const SlideReader slides(picture, chinese);
  const std::string hero = picture.goal.front().name;
  std::array<std::string, 4> roles;
  std::ranges::transform(role_words(), roles.begin(), chinese.translate);
  const auto read = [slides, hero, roles,
                     axes = axes_of_cars(picture)](MoveText& text) -> std::optional<WrittenMove> {
    const std::optional<std::string> name = slides.take_name(text);
    if (!name && !text.take(roles.front())) return std::nullopt;
    while (text.take(" ") || text.take_any(roles)) continue;
    if (const auto axis = axes.find(name.value_or(hero)); axis != axes.end()) {
      if (std::string path = take_signed_steps(text, axis->second); !path.empty())
        return WrittenMove{.piece = axis->first, .path = std::move(path)};
    }
    std::optional<WrittenMove> move = slides.take_place_and_path(text, name.value_or(hero));
    if (move && move->path.empty()) return std::nullopt;
    return move;
  };
  const bool rails = puzzle.rules().rails.value_or(false);
  return {read, rails ? hero + "+2" : slides.longest_name() + " down left"};
}

// A path may leave a rail or cross a gate even though its end can be reached, so each of its steps
// must be a legal move by itself.
Foul play_by_steps(Puzzle& position, const Picture& picture, const Piece& piece,
                   std::string_view path) {
  const std::unique_ptr<Puzzle> by_steps =
      path.size() > 1 ? game_of(position).in_metric(Metric::kStep) : nullptr;
  if (!by_steps) return play_along_path(position, picture, piece, path);
  Puzzle after = position;
  if (Foul foul = play_along_path(after, picture, piece, path)) return foul;
  const std::array<Cell, 4> strides{0 - picture.columns, picture.columns, 0 - Cell{1}, 1};
  for (Cell from = piece.cells.front(); const char letter : path) {
    const Cell to = from + strides[kPathLetters.find(letter)];
    if (!by_steps->play({std::exchange(from, to), to}))
      return say("the rules do not let {} make this move", piece.name);
  }
  position = std::move(after);
  return std::nullopt;
}

Foul play_written(Puzzle& position, const WrittenMove& move) {
  return play_slide(position, move, play_by_steps);
}

}  // namespace

constinit const MoveWording kMoveWording{move_writer, move_reader, play_written};

}  // namespace leapslide::blocks
