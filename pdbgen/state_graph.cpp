#include "pdbgen/state_graph.h"

#include <deque>
#include <map>

#include "base/key_set.h"

namespace leapslide::pdbgen {
namespace {

// Makes keys from pictures, because a family's own keys may join mirror images. A key has a label
// for each cell: 0 if it is free, else the number of the piece that covers it. The pieces that the
// goal names have fixed numbers, and the others are numbered in reading order.
class Keys {
 public:
  explicit Keys(const Picture& start) {
    for (const Piece& piece : start.goal) named_.emplace(piece.name, named_.size() + 1);
    const auto unnamed = std::ranges::count_if(
        start.pieces, [&](const Piece& piece) { return !named_.contains(piece.name); });
    label_bits_ = std::bit_width((named_.size() + unnamed) | 1);
    key_.resize(start.rows * start.columns / (64 / label_bits_) + 1);
  }

  std::size_t words() const { return key_.size(); }

  const Word* of(const Puzzle& position) {
    std::vector<Piece> pieces = position.picture().pieces;
    std::ranges::sort(pieces, {}, [](const Piece& piece) { return piece.cells.front(); });
    std::ranges::fill(key_, 0);
    const unsigned per_word = 64 / label_bits_;
    for (Word last = named_.size(); const Piece& piece : pieces) {
      const auto named = named_.find(piece.name);
      const Word label = named != named_.end() ? named->second : ++last;
      for (const Cell cell : piece.cells)
        key_[cell / per_word] |= label << cell % per_word * label_bits_;
    }
    return key_.data();
  }

 private:
  std::map<std::string, Word> named_;
  unsigned label_bits_;
  std::vector<Word> key_;
};

}  // namespace

void walk_state_graph(const Puzzle& start, Budget& budget, GraphSink& sink) {
  const Picture picture = start.picture();
  Keys keys(picture);
  KeySet seen(keys.words(), 0, budget);
  std::deque<std::pair<std::unique_ptr<Puzzle>, Distance>> queue;
  // An estimate, since a position does not tell its size.
  const std::uint64_t position_bytes = 1024 + 16 * picture.rows * picture.columns;
  Reservation queued(budget);

  const auto reach = [&](std::unique_ptr<Puzzle> position, Distance depth) {
    const Word* key = keys.of(*position);
    const auto [node, is_new] = seen.insert(key, seen.hash(key));
    if (is_new) {
      sink.node(node, *position, depth);
      queued.resize((queue.size() + 1) * position_bytes);
      queue.emplace_back(std::move(position), depth);
    }
    return node;
  };
  for (GraphSink::Node from = reach(start.clone(), 0); !queue.empty(); ++from, queue.pop_front()) {
    budget.check();
    const auto& [position, depth] = queue.front();
    for (const Move move : position->legal_moves()) {
      std::unique_ptr<Puzzle> next = position->clone();
      const Step step = next->play(move).value();
      sink.edge(from, reach(std::move(next), depth + 1), step);
    }
  }
}

}  // namespace leapslide::pdbgen
