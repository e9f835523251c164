#include "anytime/bound_guide.h"

#include "search/reached_nodes.h"

namespace leapslide {
namespace {

// A node is a key.
class BoundGuide final : public Guide {
 public:
  explicit BoundGuide(const SearchState& start)
      : start_(start.clone()), words_(start.key_words()) {}

  std::unique_ptr<Guide> clone() const override { return std::make_unique<BoundGuide>(*start_); }
  std::uint64_t bytes() const override {
    return 2 * start_->bytes() + max_moves() * (sizeof(Move) + sizeof(Distance));
  }
  std::size_t node_bytes() const override { return words_ * sizeof(Word); }
  std::size_t max_moves() const override { return start_->max_moves(); }

  Word start(Byte* node) override {
    start_->key(key_.data());
    return enter(node);
  }
  Word play(const Byte* parent, Move move, Byte* node) override {
    std::memcpy(key_.data(), parent, node_bytes());
    state_->load(key_.data());
    state_->keys_after({&move, 1}, key_.data());
    return enter(node);
  }

  std::size_t expand(Score /*own*/, Distance moves_left, Child* out,
                     LookAlike* /*alike*/) override {
    constexpr Distance kFarthest = 1 << 20;  // keeps a score in range
    moves_.resize(max_moves());
    moves_.resize(state_->moves(moves_.data()));
    bounds_.resize(moves_.size());
    state_->heuristics_after(moves_, bounds_.data());
    std::size_t size = 0;
    for (std::size_t at = 0; at < moves_.size(); ++at) {
      if (bounds_[at] > moves_left) continue;
      state_->keys_after({&moves_[at], 1}, key_.data());
      const auto score = static_cast<Score>(std::min(bounds_[at], kFarthest)) * kHalving;
      out[size++] = {hash(), moves_[at], score == 0 && arrives(moves_[at]) ? kArrived : score};
    }
    return size;
  }

  std::vector<Move> real_moves(std::vector<Move> path) override {
    std::vector<Word> keys((path.size() + 1) * words_);
    std::vector<const Word*> along{keys.data()};
    start_->key(keys.data());
    for (const Move& move : path) {
      Word* const next = &keys[along.size() * words_];
      state_->load(along.back());
      state_->keys_after({&move, 1}, next);
      along.push_back(next);
    }
    return moves_along(along, *start_);
  }

 private:
  Word hash() const {
    Word mixed = 0;
    for (const Word word : key_) mixed = mix(mixed ^ word);
    return mix(mixed);
  }
  Word enter(Byte* node) {
    std::memcpy(node, key_.data(), node_bytes());
    state_->load(key_.data());
    return hash();
  }
  bool arrives(Move move) {
    state_->apply(move);
    const bool arrived = state_->at_goal();
    state_->undo(move);
    return arrived;
  }

  std::unique_ptr<const SearchState> start_;
  std::size_t words_;
  std::unique_ptr<SearchState> state_ = start_->clone();
  std::vector<Word> key_ = std::vector<Word>(words_);
  std::vector<Move> moves_;
  std::vector<Distance> bounds_;
};

}  // namespace

std::unique_ptr<Guide> make_bound_guide(const SearchState& start) {
  return std::make_unique<BoundGuide>(start);
}

}  // namespace leapslide
