#include "tiles/move_automaton.h"

#include <deque>
#include <map>
#include <numeric>

namespace leapslide::tiles {
namespace {

// Room for any path that fits a board, from the middle.
constexpr int kSide = 2 * kMaxSide - 1;

struct Path {
  using Tiles = std::array<std::uint8_t, kSide * kSide>;

  // Nothing if it would fit no board.
  std::optional<Path> extended(unsigned way) const {
    Path path = *this;
    const unsigned axis = way / 2;
    path.blank[axis] += way % 2 == 0 ? -1 : 1;
    path.least[axis] = std::min(least[axis], path.blank[axis]);
    path.most[axis] = std::max(most[axis], path.blank[axis]);
    if (path.most[axis] - path.least[axis] >= static_cast<int>(kMaxSide)) return std::nullopt;
    std::swap(path.tiles[cell()], path.tiles[path.cell()]);
    ++path.length;
    return path;
  }
  int cell() const { return blank[0] * kSide + blank[1]; }
  // A bit for each row and each column of its bounding box.
  Word box() const {
    const auto span = [&](unsigned axis) {
      return low_bits(most[axis] + 1) ^ low_bits(least[axis]);
    };
    return span(0) << kSide | span(1);
  }

  Tiles tiles{};
  std::array<int, 2> blank{kSide / 2, kSide / 2}, least = blank, most = blank;  // row, column
  unsigned length = 0;
  MoveAutomaton::State suffix = MoveAutomaton::kStart;  // the state without its first move
};

}  // namespace

const MoveAutomaton& MoveAutomaton::get() {
  static const MoveAutomaton made(getenv("FSM") ? atoi(getenv("FSM")) : 14);
  return made;
}

// A state is the longest known path that the moves so far end in. Paths are met in the order that
// decides which is forbidden.
MoveAutomaton::MoveAutomaton(unsigned longest) {
  std::deque<Path> queue(1);
  std::iota(queue.front().tiles.begin(), queue.front().tiles.end(), 0);
  std::map<Path::Tiles, std::vector<Word>> boxes{{queue.front().tiles, {queue.front().box()}}};
  for (State states = 1; !queue.empty(); queue.pop_front()) {
    const Path& path = queue.front();
    next_.emplace_back();
    for (unsigned way = 0; way < kMaxMoves; ++way) {
      const State shorter = path.length == 0 ? kStart : next_[path.suffix][way];
      State& next = next_.back()[way] = shorter;
      std::optional<Path> longer = path.extended(way);
      if (shorter == kForbidden || !longer) continue;
      std::vector<Word>& earlier = boxes[longer->tiles];
      const Word box = longer->box();
      if (std::ranges::any_of(earlier, [&](Word other) { return (other & ~box) == 0; })) {
        next = kForbidden;
        continue;
      }
      earlier.push_back(box);
      if (longer->length == longest) continue;
      next = states++;
      longer->suffix = shorter;
      queue.push_back(*longer);
    }
  }
}

}  // namespace leapslide::tiles
