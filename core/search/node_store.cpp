#include "search/node_store.h"

#include <array>

#include "base/parallel.h"

namespace leapslide {
namespace {

constexpr std::size_t kParentsPerShare = 48;  // fewer would not repay handing them over
constexpr std::size_t kParentsInFlight = 8;   // whose children's slots are fetched together

}  // namespace

NodeStore::NodeStore(const SearchState& start, Search& search, bool use_bounds)
    : start_(start.clone()),
      search_(search),
      use_bounds_(use_bounds),
      key_words_(start.key_words()),
      nodes_(key_words_, 1, search.budget),
      pacer_(search.budget),
      parent_bytes_(start.max_moves() * (key_words_ + 4) * sizeof(Word) + 1),
      largest_batch_(
          std::clamp<std::uint64_t>(search.budget.memory() / 16 / parent_bytes_, 1, 16384)),
      children_(search.budget) {
  const unsigned threads = search.budget.threads();
  while (workers_.size() < threads) workers_.emplace_back(search.budget);
  shares_.assign(threads == 1 ? 1 : 4 * threads, Share(search.budget));
  std::vector<Word> words(key_words_);
  start.key(words.data());
  nodes_.add(words.data(), nodes_.hash(words.data()));
}

NodeStore::~NodeStore() { search_.stored = std::max<std::uint64_t>(search_.stored, size()); }

void NodeStore::change_heuristic(const SearchState& start) {
  start_ = start.clone();
  for (Worker& worker : workers_) worker.states.clear();
}

std::optional<NodeStore::Node> NodeStore::expand(std::span<const Node> parents) {
  const std::size_t used =
      std::clamp<std::size_t>(parents.size() / kParentsPerShare, 1, shares_.size());
  parallel_for(used, workers_.size(), [&](std::size_t share, unsigned worker) {
    const std::size_t begin = parents.size() * share / used;
    generate(parents.subspan(begin, parents.size() * (share + 1) / used - begin), workers_[worker],
             shares_[share]);
  });
  search_.expanded += parents.size();
  children_.clear();
  for (const Share& share : std::span(shares_).first(used)) {
    if (share.goal) return share.goal;
    record(share);
  }
  search_.report();
  return std::nullopt;
}

// Gives a worker the search states and the room for so many parents in flight.
void NodeStore::equip(Worker& worker, std::size_t parents) const {
  if (worker.states.size() >= parents) return;
  worker.held.resize(std::max(worker.held.bytes(), parents * (parent_bytes_ + start_->bytes())));
  while (worker.states.size() < parents) worker.states.push_back(start_->clone());
  const std::size_t children = parents * start_->max_moves() + 1;
  if (children <= worker.moves.size()) return;
  worker.moves.resize(children);
  worker.hashes.resize(children);
  worker.bounds.resize(children);
  worker.keys.grow(children * key_words_);
}

// Only reads the store, so threads can do this side by side. It drops the children already
// known by a path as short, before their bounds are paid for.
void NodeStore::generate(std::span<const Node> parents, Worker& worker, Share& share) const {
  equip(worker, std::min(kParentsInFlight, parents.size()));
  share.candidates.clear();
  share.candidate_keys.clear();
  for (std::size_t first = 0; first < parents.size(); first += kParentsInFlight) {
    const auto group = parents.subspan(first, std::min(kParentsInFlight, parents.size() - first));
    std::array<std::size_t, kParentsInFlight + 1> begin{};
    for (std::size_t member = 0; member < group.size(); ++member) {
      const auto coming = parents.subspan(first + member);
      if (coming.size() > 2 * kParentsInFlight) prefetch(key(coming[2 * kParentsInFlight]));
      if (coming.size() > kParentsInFlight) prefetch(key(parent(coming[kParentsInFlight])));
      SearchState& state = *worker.states[member];
      state.load(nodes_.key(group[member]));
      if (state.at_goal()) {
        share.goal = group[member];
        return;
      }
      const std::size_t at = begin[member];
      begin[member + 1] =
          at + (group[member] == kStart
                    ? state.moves(&worker.moves[at])
                    : state.onward_moves(key(parent(group[member])), &worker.moves[at]));
      state.keys_after({&worker.moves[at], begin[member + 1] - at}, &worker.keys[at * key_words_]);
      for (std::size_t child = at; child < begin[member + 1]; ++child) {
        worker.pacer.spend(key_words_);
        nodes_.expect(worker.hashes[child] = nodes_.hash(&worker.keys[child * key_words_]));
      }
    }
    for (std::size_t child = 0; child < begin[group.size()]; ++child)
      nodes_.expect_key(worker.hashes[child]);
    for (std::size_t member = 0; member < group.size(); ++member) {
      const Node node = group[member];
      std::size_t kept = 0;
      for (std::size_t child = begin[member]; child < begin[member + 1]; ++child) {
        const Word* words = &worker.keys[child * key_words_];
        const Node known = nodes_.find(words, worker.hashes[child]);
        if (known != KeySet::kAbsent && depth(known) <= depth(node) + 1) continue;
        worker.pacer.spend(key_words_);
        worker.moves[kept++] = worker.moves[child];
        share.candidates.push_back({worker.hashes[child], node, 0});
        for (std::size_t word = 0; word < key_words_; ++word)
          share.candidate_keys.push_back(words[word]);
      }
      if (!use_bounds_ || kept == 0) continue;
      worker.states[member]->heuristics_after({worker.moves.data(), kept}, worker.bounds.data());
      for (std::size_t child = 0; child < kept; ++child) {
        share.candidates[share.candidates.size() - kept + child].bound = worker.bounds[child];
      }
    }
  }
}

void NodeStore::record(const Share& share) {
  const std::span candidates(share.candidates);
  for (std::size_t at = 0; at < candidates.size(); ++at) {
    if (at + 16 < candidates.size()) {
      nodes_.expect(candidates[at + 16].hash);
      prefetch(nodes_.extra(candidates[at + 16].parent));
    }
    const auto [hash, from, bound] = candidates[at];
    if (bound == kInfinite) continue;
    pacer_.spend(key_words_);
    const Distance reached = depth(from) + 1;
    const auto [node, added] = nodes_.insert(&share.candidate_keys[at * key_words_], hash);
    if (!added && depth(node) <= reached) continue;
    *nodes_.extra(node) = Word{reached} << 32 | from;
    children_.push_back({node, reached, bound});
  }
}

std::vector<Move> NodeStore::path_to(Node node) const {
  std::vector<Node> line;
  for (; node != kStart; node = parent(node)) line.push_back(node);

  const std::unique_ptr<SearchState> state = start_->clone();
  std::vector<Move> moves(state->max_moves());
  std::vector<Word> words(key_words_);
  std::vector<Move> path;
  for (; !line.empty(); line.pop_back()) {
    const auto end = moves.begin() + state->moves(moves.data());
    const auto taken = std::find_if(moves.begin(), end, [&](const Move& move) {
      state->keys_after({&move, 1}, words.data());
      return nodes_.equal(words.data(), nodes_.key(line.back()));
    });
    if (taken == end) throw std::logic_error("no move leads from a node to its child");
    state->apply(path.emplace_back(*taken));
  }
  return path;
}

}  // namespace leapslide
