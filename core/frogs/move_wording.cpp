#include "frogs/move_wording.h"

namespace leapslide::frogs {
namespace {

constexpr auto kMoveFiller =
    std::to_array<std::string_view>({"from", "to", "从", "跳", "到", "-", ">", "<", "→", "(", ")"});

MoveWriter move_writer(const Puzzle& /*puzzle*/, Translator translator) {
  return [translator](std::span<const Step> push) {
    const Step& step = push.front();
    return translator.translate(
        say("{} from {} to {}", step.piece, step.move.from + 1, step.move.to + 1));
  };
}

std::optional<WrittenMove> read_two_stones(MoveText& text) {
  const std::optional<Cell> from = text.take_coordinate();
  const std::optional<Cell> to = text.take_coordinate();
  if (!from || !to) return std::nullopt;
  return WrittenMove{.place = {{0, *from}}, .landing = to};
}

MoveReader move_reader(const Puzzle& /*puzzle*/, Translator /*chinese*/) {
  return {read_two_stones, "3 to 4"};
}

Foul play_written(Puzzle& position, const WrittenMove& move) {
  if (!move.place || !move.landing) refuse_foreign_move();
  const Cell from = move.place->back(), to = *move.landing;
  if (std::max(from, to) < position.columns() && position.play({from, to})) return std::nullopt;
  return say(
      "no frog may go from stone {} to stone {}, counting from 1, under the rules given (see "
      "--backward, --jump-any and --max-jump)",
      std::uint64_t{from} + 1, std::uint64_t{to} + 1);
}

}  // namespace

constinit const MoveWording kMoveWording{move_writer, move_reader, play_written, kMoveFiller};

}  // namespace leapslide::frogs
