#include "frogs/guide.h"

#include "frogs/rules.h"

namespace leapslide::frogs {
namespace {

constexpr std::size_t kLongestRow = 1024;  // each child is scored by reading all of it

// Frogs must first get into the goal's order, and a gap must be beside a pair to swap it. So the
// score counts the swaps still to make, then the way from a gap to the nearest, and last the cells
// to travel. Some move nearly always lowers it, which is not so of the lower bounds.
//
// A node is the row.
class FrogGuide final : public Guide {
 public:
  FrogGuide(const Row& start, const Row& goal, Rules rules)
      : start_(start), row_(start), rules_(std::move(rules)) {
    int rights = 0;
    for (Cell cell = 0; cell < goal.size(); ++cell) {
      if (goal[cell] == Stone::kGap) continue;
      rights += goal[cell] == Stone::kRight ? 1 : 0;
      goal_.push_back({static_cast<int>(cell), rights});
    }
  }

  std::unique_ptr<Guide> clone() const override { return std::make_unique<FrogGuide>(*this); }
  std::uint64_t bytes() const override { return row_.size() * (2 + sizeof(Place)); }
  std::size_t node_bytes() const override { return row_.size(); }
  std::size_t max_moves() const override { return most_moves(counts_of(start_), rules_); }

  Word start(Byte* node) override {
    row_ = start_;
    std::memcpy(node, row_.data(), row_.size());
    return hash();
  }
  Word play(const Byte* parent, Move move, Byte* node) override {
    std::memcpy(row_.data(), parent, row_.size());
    std::swap(row_[move.from], row_[move.to]);
    std::memcpy(node, row_.data(), row_.size());
    return hash();
  }

  std::size_t expand(Score /*own*/, Distance /*moves_left*/, Child* out,
                     LookAlike* /*alike*/) override {
    std::size_t size = 0;
    for (Cell gap = 0; gap < row_.size(); ++gap) {
      if (row_[gap] != Stone::kGap) continue;
      for_each_move_into(*this, gap, rules_, Time::kPlay, [&](Cell from, Stone) {
        out[size++].move = {from, gap};
      });
    }
    for (Child& child : std::span(out, size)) {
      std::swap(row_[child.move.from], row_[child.move.to]);
      child = {hash(), child.move, score()};
      std::swap(row_[child.move.from], row_[child.move.to]);
    }
    return size;
  }

  bool holds(Cell cell, Stone stone) const { return cell < row_.size() && row_[cell] == stone; }

 private:
  // Of each frog in the goal: its cell, and the right-movers up to it.
  struct Place {
    int cell, rights;
  };

  Word hash() const {
    return mix(
        std::hash<std::string_view>()({reinterpret_cast<const char*>(row_.data()), row_.size()}));
  }

  Score score() const {
    constexpr Score kSwap = 8 * kHalving, kApproach = kHalving / 4;
    constexpr int kFar = kLongestRow;
    int swaps = 0, travel = 0, approach = kFar;
    // The last two are counted in frogs from the left.
    int frogs = 0, rights = 0, excess = 0, last_gap = -kFar, last_swap = -kFar;
    Stone before = Stone::kGap;
    for (int cell = 0; const Stone stone : row_) {
      if (stone == Stone::kGap) {
        last_gap = frogs;
      } else {
        // With too many right-movers so far, one of them must pass a left-mover.
        if (stone != before && excess * (stone == Stone::kLeft ? 1 : -1) > 0) last_swap = frogs;
        rights += stone == Stone::kRight ? 1 : 0;
        excess = rights - goal_[frogs].rights;
        swaps += std::abs(excess);
        travel += std::abs(cell - goal_[frogs++].cell);
        before = stone;
      }
      if (std::min(last_gap, last_swap) >= 0)
        approach = std::min(approach, std::abs(std::abs(last_gap - last_swap) - 1));
      ++cell;
    }
    if (swaps + travel == 0) return kArrived;
    return kSwap * swaps + (swaps != 0 ? kApproach * approach : 0) + travel;
  }

  Row start_, row_;
  Rules rules_;
  std::vector<Place> goal_;
};

}  // namespace

std::unique_ptr<Guide> make_guide(const Row& start, const Row& goal, const Rules& rules) {
  if (!rules.backward || start.size() > kLongestRow) return nullptr;
  return std::make_unique<FrogGuide>(start, goal, rules);
}

}  // namespace leapslide::frogs
