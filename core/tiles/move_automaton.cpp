#include "tiles/move_automaton.h"

#include <deque>
#include <numeric>

#include "base/key_set.h"

namespace leapslide::tiles {
namespace {

// Room for any path that fits a board of short sides, from the middle.
constexpr int kSide = 2 * kShortSide - 1;

struct Path {
  static constexpr unsigned kWords = (kSide * kSide + 7) / 8;
  using Key = std::array<Word, kWords>;

  // Nothing if it would fit no such board.
  std::optional<Path> extended(unsigned way) const {
    Path path = *this;
    const unsigned axis = way / 2;
    path.blank[axis] += way % 2 == 0 ? -1 : 1;
    path.least[axis] = std::min(least[axis], path.blank[axis]);
    path.most[axis] = std::max(most[axis], path.blank[axis]);
    if (path.most[axis] - path.least[axis] >= static_cast<int>(kShortSide)) return std::nullopt;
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

  std::array<std::uint8_t, sizeof(Key)> tiles{};
  std::array<int, 2> blank{kSide / 2, kSide / 2}, least = blank, most = blank;  // row, column
  unsigned length = 0;
  std::uint32_t suffix = 0;  // the longest known path that it ends in, without its first move
};

// The effects that paths have had, each with the boxes of those paths.
class Effects {
 public:
  // False if an earlier path did the same within this one's box.
  bool add(const Path& path) {
    const auto key = std::bit_cast<Path::Key>(path.tiles);
    Word& last = *known_.extra(known_.insert(key.data(), known_.hash(key.data())).first);
    for (Word at = last; at != 0; at = boxes_[at - 1].earlier) {
      if ((boxes_[at - 1].box & ~path.box()) == 0) return false;
    }
    boxes_.push_back({path.box(), last});
    last = boxes_.size();
    return true;
  }

 private:
  struct Link {
    Word box, earlier;  // the latter counts from 1
  };

  KeySet known_{Path::kWords, 1, unlimited_budget()};
  std::vector<Link> boxes_;
};

}  // namespace

// A state is the longest known path that the moves so far end in. Paths are met in the order that
// decides which is forbidden.
MoveAutomaton::MoveAutomaton(unsigned longest) {
  constexpr State kForbidden = ~State{0};
  std::deque<Path> queue(1);
  std::iota(queue.front().tiles.begin(), queue.front().tiles.end(), 0);
  Effects effects;
  effects.add(queue.front());
  std::vector<std::uint8_t> forbidden;  // by path
  for (State paths = 1; !queue.empty(); queue.pop_front()) {
    const Path& path = queue.front();
    next_.emplace_back();
    forbidden.push_back(0);
    for (unsigned way = 0; way < kMaxMoves; ++way) {
      const State shorter = path.length == 0 ? 0 : next_[path.suffix][way];
      State& next = next_.back()[way] = shorter;
      std::optional<Path> longer = shorter != kForbidden ? path.extended(way) : std::nullopt;
      if (longer && !effects.add(*longer)) next = kForbidden;
      forbidden.back() |= next == kForbidden ? bit(way) : 0;
      if (!longer || next == kForbidden || longer->length == longest) continue;
      next = paths++;
      longer->suffix = shorter;
      queue.push_back(*longer);
    }
  }
  for (auto& ways : next_) {
    for (State& next : ways)
      next = next == kForbidden ? kStart : next << kMaxMoves | forbidden[next];
  }
}

}  // namespace leapslide::tiles
