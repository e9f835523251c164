#include "anytime/beam.h"

#include "base/parallel.h"

namespace leapslide {
namespace {

constexpr std::size_t kNodesPerShare = 128;  // fewer are not worth another thread
constexpr std::size_t kChildrenInFlight = 128;
constexpr std::uint64_t kFewestSlots = 1 << 13;
constexpr Score kAlwaysKept = kArrived, kWorstRank = -kArrived;

std::uint64_t seen_per_node(const Guide& guide) { return guide.transposes_often() ? 128 : 8; }
std::uint64_t counts_per_node(const Guide& guide) { return 16 * guide.crowding().size(); }
std::uint64_t layer_bytes_per_node(const Guide& guide) {
  return 2 * guide.node_bytes() + sizeof(Guide::Child) + sizeof(Score);
}
std::uint64_t child_bytes(const Guide& guide) {
  return sizeof(Guide::Child) + sizeof(Score) + guide.crowding().size() * sizeof(Guide::LookAlike);
}

}  // namespace

Beam::Beam(const Guide& guide, Plan plan, std::vector<Move> known, Budget& budget)
    : guide_(guide),
      plan_(std::move(plan)),
      known_(std::move(known)),
      budget_(budget),
      node_bytes_(guide.node_bytes()),
      capacity_(plan_.width + plan_.width / 4 + 2),
      crowding_(plan_.stays_near ? std::span<const Score>() : guide.crowding()),
      held_(budget, capacity_ * layer_bytes_per_node(guide)),
      on_known_(1, 1, budget, 4 * known_.size() + 1),
      seen_(kFewestSlots + plan_.width * seen_per_node(guide), budget),
      look_alikes_(kFewestSlots + (plan_.stays_near ? 0 : plan_.width * counts_per_node(guide)),
                   budget),
      trail_(budget),
      parents_(capacity_ * node_bytes_),
      nodes_(capacity_ * node_bytes_),
      layer_(1),
      workers_(std::clamp<std::size_t>(capacity_ / kNodesPerShare, 1, budget.threads())),
      shares_(workers_.size() == 1 ? 1 : 8 * workers_.size(), Share(budget)),
      depth_(plan_.opening.size()) {
  held_.grow(workers_.size() *
             (guide.bytes() + (kChildrenInFlight + guide.max_moves()) * child_bytes(guide)));
  layer_.reserve(capacity_);
  ranks_.reserve(capacity_);
  mark_known_solution();
}

// Vectors double, a node has some children, and the trail is as large as a dozen layers or two.
std::uint64_t Beam::bytes_per_node(const Guide& guide) {
  const std::uint64_t children = std::min<std::size_t>(guide.max_moves(), 12);
  return layer_bytes_per_node(guide) * 5 / 4 + children * child_bytes(guide) +
         4 * (seen_per_node(guide) + counts_per_node(guide)) + 48 * sizeof(Trail::Link);
}

Beam::Worker& Beam::worker_at(unsigned index) {
  Worker& worker = workers_[index];
  if (worker.guide) return worker;
  worker.guide = guide_.clone();
  worker.children.resize(kChildrenInFlight + guide_.max_moves());
  worker.alike.resize(worker.children.size() * guide_.crowding().size() + 1);
  return worker;
}

void Beam::mark_known_solution() {
  Guide& guide = *worker_at(0).guide;
  guide.start(parents_.data());
  for (std::size_t to_go = known_.size(); const Move move : known_) {
    const Word hash = guide.play(parents_.data(), move, nodes_.data());
    *on_known_.extra(on_known_.insert(&hash, hash).first) = --to_go;
    std::swap(parents_, nodes_);
  }
}

void Beam::play_opening(Guide& guide, Guide::Byte* node) {
  Word hash = guide.start(node);
  for (const Move move : plan_.opening) {
    std::copy_n(node, node_bytes_, parents_.data());
    hash = guide.play(parents_.data(), move, node);
  }
  seen_.add(hash);
}

std::vector<Move> Beam::path_to(const Guide::Child& child) const {
  std::vector<Move> path = plan_.opening;
  trail_.append_path(depth_ - path.size(), {child.parent, child.move}, path);
  return path;
}

std::optional<std::vector<Move>> Beam::advance(std::size_t width, Distance ceiling) {
  if (ceiling <= depth_ + 1) layer_.clear();
  const std::span shares = std::span(shares_).first(
      std::clamp<std::size_t>(layer_.size() / kNodesPerShare, 1, shares_.size()));
  parallel_for(shares.size(), workers_.size(), [&](std::size_t share, unsigned worker) {
    expand(layer_.size() * share / shares.size(), layer_.size() * (share + 1) / shares.size(),
           ceiling - depth_ - 2, worker_at(worker), shares[share]);
  });
  std::swap(parents_, nodes_);
  ++depth_;

  std::optional<std::vector<Move>> solution;
  Share& nearest = *std::ranges::min_element(
      shares, {}, [](const Share& one) { return one.junction.moves_to_go; });
  if (const auto [to_go, index] = nearest.junction; to_go != kInfinite) {
    Guide::Child& child = nearest.children[index];
    nearest.ranks[index] = kAlwaysKept;
    if (plan_.stays_near) child.score = 0;
    if (depth_ + to_go < ceiling) {
      solution = path_to(child);
      solution->insert(solution->end(), known_.end() - to_go, known_.end());
    }
  }
  layer_.clear();
  if (nearest.junction.moves_to_go != 0) keep_best(std::min(width, plan_.width), shares);
  return solution;
}

// Only the children that are kept ever become nodes, so that is the first step here.
void Beam::expand(std::size_t begin, std::size_t end, Distance moves_left, Worker& worker,
                  Share& share) {
  share.children.clear();
  share.ranks.clear();
  share.alike.clear();
  share.junction = {};
  Pacer pacer(budget_);
  Guide& guide = *worker.guide;
  std::size_t in_flight = 0;
  for (std::size_t index = begin; index < end; ++index) {
    const Guide::Child& own = layer_[index];
    Guide::Byte* const node = &nodes_[index * node_bytes_];
    if (depth_ == plan_.opening.size()) {
      play_opening(guide, node);
    } else {
      guide.play(parent(own.parent), own.move, node);
    }
    const std::size_t children = guide.expand(own.score, moves_left, &worker.children[in_flight],
                                              &worker.alike[in_flight * crowding_.size()]);
    for (Guide::Child& child : std::span(worker.children).subspan(in_flight, children)) {
      seen_.fetch(child.hash);
      child.parent = index;
      if (plan_.stays_near && child.score != kArrived) child.score = own.score + kHalving;
    }
    pacer.spend(1 + children);
    in_flight += children;
    if (in_flight >= kChildrenInFlight) rank_unseen(std::exchange(in_flight, 0), worker, share);
  }
  rank_unseen(in_flight, worker, share);
}

// Without a penalty for look-alikes, the beam would fill with variants of one position that only
// seems to be ahead.
void Beam::rank_unseen(std::size_t children, Worker& worker, Share& share) const {
  const std::size_t first = share.children.size(), senses = crowding_.size();
  for (std::size_t at = 0; at < children; ++at) {
    if (seen_.has(worker.children[at].hash)) continue;
    share.children.push_back(worker.children[at]);
    for (std::size_t sense = 0; sense < senses; ++sense)
      look_alikes_.fetch(share.alike.emplace_back(worker.alike[at * senses + sense]));
  }
  for (std::size_t index = first; index < share.children.size(); ++index) {
    const Guide::Child& child = share.children[index];
    Score crowd = 0;
    for (std::size_t sense = 0; sense < senses; ++sense)
      crowd += crowding_[sense] * look_alikes_.doublings(share.alike[index * senses + sense]);
    const auto chance = static_cast<Score>((child.hash ^ plan_.salt) % (kHalving / 4));
    share.ranks.push_back(child.score + crowd / 256 * static_cast<Score>(plan_.crowding) + chance);
    if (const Distance to_go = moves_to_go(child); to_go < share.junction.moves_to_go)
      share.junction = {to_go, index};
  }
}

Distance Beam::moves_to_go(const Guide::Child& child) const {
  if (child.score == kArrived) return 0;
  if (known_.empty()) return kInfinite;
  const KeySet::Index index = on_known_.find(&child.hash, child.hash);
  return index == KeySet::kAbsent ? kInfinite : *on_known_.extra(index);
}

// The rank that about so many children are within, from a sample.
Score Beam::cutoff_for(std::size_t wanted, std::span<const Share> shares) {
  constexpr std::size_t kSampledWithin = 256;
  const std::size_t stride = wanted / kSampledWithin | 1;
  std::size_t next = 0, total = 0;
  sample_.clear();
  for (const Share& share : shares) {
    for (; next < total + share.ranks.size(); next += stride)
      sample_.push_back(share.ranks[next - total]);
    total += share.ranks.size();
  }
  if (total <= wanted || sample_.size() <= wanted / stride) return kWorstRank;
  has_dropped_nodes_ = true;
  const auto last = sample_.begin() + (wanted - 1) / stride;
  std::ranges::nth_element(sample_, last);
  return *last;
}

void Beam::keep_best(std::size_t width, std::span<Share> shares) {
  const Score cutoff = cutoff_for(static_cast<std::size_t>(repeats_ * width), shares);
  const std::size_t senses = crowding_.size();
  std::size_t offered = 0;
  ranks_.clear();
  trail_.begin_layer();
  for (const Share& share : shares) {
    std::array<std::uint32_t, kChildrenInFlight> chosen;
    for (std::size_t next = 0; next < share.ranks.size();) {
      std::size_t size = 0;
      for (; next < share.ranks.size() && size < chosen.size(); ++next) {
        chosen[size] = next;
        size += share.ranks[next] <= cutoff ? 1 : 0;
      }
      for (const std::size_t index : std::span(chosen).first(size)) {
        seen_.fetch(share.children[index].hash);
        for (std::size_t sense = 0; sense < senses; ++sense)
          look_alikes_.fetch(share.alike[index * senses + sense]);
      }
      for (const std::size_t index : std::span(chosen).first(size)) {
        if (layer_.size() + 1 >= capacity_ && share.ranks[index] != kAlwaysKept) {
          has_dropped_nodes_ = true;
          continue;
        }
        ++offered;
        const Guide::Child& child = share.children[index];
        if (!seen_.add(child.hash)) continue;
        layer_.push_back(child);
        ranks_.push_back(share.ranks[index]);
        trail_.add({child.parent, child.move});
        for (std::size_t sense = 0; sense < senses; ++sense)
          look_alikes_.add(share.alike[index * senses + sense]);
      }
    }
    budget_.check();
  }
  repeats_ = static_cast<double>(offered + 1) / static_cast<double>(layer_.size() + 1);
}

}  // namespace leapslide
