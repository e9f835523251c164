#include "query/output/move_words.h"

#include <algorithm>

#include "cli/text.h"

namespace leapslide::query {
namespace {

using cli::tr;

std::optional<Message> role_of(const Piece& piece, const Picture& picture) {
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

}  // namespace

std::array<Message, 4> direction_words() {
  return {say("up"), say("down"), say("left"), say("right")};
}

std::array<Message, 4> role_words() {
  return {say("Cao Cao"), say("upright general"), say("flat general"), say("soldier")};
}

MoveWriter::MoveWriter(const Puzzle& puzzle) : columns_(puzzle.columns()) {
  if (motion_of(puzzle) == Motion::kHop) return;
  std::ranges::transform(direction_words(), directions_.begin(),
                         [](const Message& word) { return cli::translate(word); });
  // Chinese players know the pieces by their roles, which a bare letter does not tell.
  const bool roles =
      cli::language() == cli::Language::kChinese && motion_of(puzzle) == Motion::kSlide;
  const Picture picture = puzzle.picture();
  for (const Piece& piece : picture.pieces) {
    const auto [label, fresh] = labels_.try_emplace(piece.name, Label{cli::printable(piece.name)});
    if (!fresh) {
      label->second = {cli::printable(piece.name), true};
    } else if (roles && isascii(piece.name.front())) {
      if (const auto role = role_of(piece, picture))
        label->second.text += ' ' + cli::translate(*role);
    }
  }
}

std::string MoveWriter::operator()(const Step& step) const {
  const auto [from, to] = step.move;
  if (step.path.empty()) return tr("{} from {} to {}", step.piece, from + 1, to + 1);
  auto [subject, shared] = labels_.at(step.piece);
  if (shared) subject += fmt::format("({},{})", from / columns_ + 1, from % columns_ + 1);
  std::vector<std::string_view> path;
  for (const char letter : step.path) path.emplace_back(directions_[kPathLetters.find(letter)]);
  if (cli::language() == cli::Language::kEnglish) return subject + ' ' + cli::join(path, " ");
  return tr("{} moves {}", subject, cli::join(path, "、"));
}

}  // namespace leapslide::query
