#include "frontier/frontier.h"

#include <utility>

#include "base/parallel.h"

namespace leapslide {
namespace {

constexpr std::size_t kParentsAtOnce = 64;
constexpr unsigned kFresh = 0, kOld = 2;  // where those members are, among a key's extra words

std::array<Word, 2> words_of(DoubleWord bits) { return {low_half(bits), high_half(bits)}; }
DoubleWord joined(const Word* words) { return DoubleWord{words[1]} << 64 | words[0]; }

// Calls `visit(members, key, hash)` for the sets of a layer that belong to one part of `division`,
// with their slots fetched ahead. The layer may be divided more coarsely or more finely than that.
template <class Visit>
void probe_part(const Layer* layer, const Layer& division, std::size_t part, const KeySet& table,
                SetWalker::Sets& buffer, const Visit& visit) {
  if (layer == nullptr) return;
  const bool coarser = layer->parts() < division.parts();
  const auto probe = [&](std::span<const PositionSet> sets) {
    constexpr std::size_t kAhead = 8;
    std::array<Word, kAhead> hashes;
    for (std::size_t at = 0; at < sets.size() + kAhead; ++at) {
      Word& hash = hashes[at % kAhead];
      if (at >= kAhead && (!coarser || division.part_of_hash(hash) == part)) {
        const PositionSet& set = sets[at - kAhead];
        visit(words_of(set.members), words_of(set.key).data(), hash);
      }
      if (at < sets.size()) table.prefetch_slot(hash = hash_of(sets[at].key));
    }
  };
  const std::size_t first = part * layer->parts() / division.parts();
  const std::size_t end = coarser ? first + 1 : (part + 1) * layer->parts() / division.parts();
  for (std::size_t own = first; own < end; ++own) layer->read(own, buffer, probe);
}

}  // namespace

Frontier::Worker::Worker(const SetWalker& model, Budget& budget)
    : walker(model.clone()), table(2, 4, budget) {}

Frontier::Frontier(const SetWalker& walker, Budget& budget)
    : budget_(budget), store_(budget), pages_(budget) {
  while (workers_.size() < budget.threads()) workers_.emplace_back(walker, budget);
  candidates_ = make_candidates(0);
  Worker& first = workers_.front();
  first.walker->start(first.expansion.children);
  write_children(first, *candidates_);
  flush(*candidates_);
}

Frontier::Advance Frontier::advance(Distance limit) {
  if (depth_ == depths_.size()) depths_.emplace_back();
  const auto bytes_at = [&](Distance depth) {
    const bool there = depth < depths_.size() && depths_[depth].expanded;
    return there ? depths_[depth].expanded->bytes() + depths_[depth].deferred->bytes() : 0;
  };
  Depth rewritten;
  rewritten.expanded = make_layer(candidates_->part_bits());
  rewritten.deferred = make_layer(candidates_->part_bits());
  std::unique_ptr<Layer> next = make_candidates(candidates_->bytes() + bytes_at(depth_ + 1));
  parallel_for(candidates_->parts(), workers_.size(), [&](std::size_t part, unsigned worker) {
    gather(part, workers_[worker]);
    expand(part, limit, rewritten, *next, workers_[worker]);
  });
  flush(*next);
  candidates_ = std::move(next);
  depths_[depth_++] = std::move(rewritten);

  Advance all;
  for (Worker& worker : workers_) {
    const Advance done = std::exchange(worker.done, {});
    all.expanded += done.expanded;
    all.deferred += done.deferred;
    const Distance least = std::exchange(worker.expansion.least_dropped, kInfinite);
    if (least != kInfinite) all.least_deferred = std::min(all.least_deferred, least + depth_ - 1);
    const SetWalker::Sets goals = std::exchange(worker.expansion.goals, {});
    all.goals.insert(all.goals.end(), goals.begin(), goals.end());
  }
  return all;
}

void Frontier::forget_old_layers() {
  if (depth_ >= 3) depths_[depth_ - 3] = {};
}

// Fills the worker's table with one part of this depth.
[[gnu::flatten]] void Frontier::gather(std::size_t part, Worker& worker) {
  KeySet& table = worker.table;
  const auto add = [&](const Layer* layer, unsigned field) {
    probe_part(layer, *candidates_, part, table, worker.buffer,
               [&](std::array<Word, 2> members, const Word* key, Word hash) {
                 Word* const known = table.extra(table.insert(key, hash).first) + field;
                 known[0] |= members[0];
                 known[1] |= members[1];
               });
  };
  const auto drop = [&](const Layer* layer) {
    probe_part(layer, *candidates_, part, table, worker.buffer,
               [&](std::array<Word, 2> members, const Word* key, Word hash) {
                 const KeySet::Index found = table.find(key, hash);
                 if (found == KeySet::kAbsent) return;
                 table.extra(found)[kFresh] &= ~members[0];
                 table.extra(found)[kFresh + 1] &= ~members[1];
               });
  };
  table.clear();
  add(candidates_.get(), kFresh);
  candidates_->release(part);
  add(depths_[depth_].deferred.get(), kFresh);
  for (Distance back = 1; back <= std::min(depth_, 2U) && table.size() != 0; ++back) {
    drop(depths_[depth_ - back].expanded.get());
    drop(depths_[depth_ - back].deferred.get());
  }
  add(depths_[depth_].expanded.get(), kOld);
}

void Frontier::expand(std::size_t part, Distance limit, Depth& depth, Layer& next,
                      Worker& worker) const {
  const KeySet& table = worker.table;
  Layer::Page expanded, deferred;
  Layer::Fill expanded_fill = 0, deferred_fill = 0;
  Pacer pacer(budget_);
  for (KeySet::Index first = 0; first < table.size(); first += kParentsAtOnce) {
    const std::size_t size = std::min<std::size_t>(kParentsAtOnce, table.size() - first);
    const auto members = [&](std::size_t at, unsigned field) {
      return joined(table.extra(first + at) + field);
    };
    worker.parents.resize(size);
    for (std::size_t at = 0; at < size; ++at)
      worker.parents[at] = {joined(table.key(first + at)),
                            members(at, kFresh) & ~members(at, kOld)};
    pacer.spend(4 * kParentsAtOnce);
    worker.walker->expand(worker.parents, depth_, limit, worker.expansion);
    write_children(worker, next);

    for (std::size_t at = 0; const auto [key, now] : worker.parents) {
      const DoubleWord all = now | members(at, kOld), later = members(at++, kFresh) & ~all;
      worker.done.expanded += count(now);
      worker.done.deferred += count(later);
      if (all != 0) depth.expanded->write(part, expanded, expanded_fill, {key, all});
      if (later != 0) depth.deferred->write(part, deferred, deferred_fill, {key, later});
    }
  }
  depth.expanded->flush(part, expanded, expanded_fill);
  depth.deferred->flush(part, deferred, deferred_fill);
  budget_.check();
}

[[gnu::flatten]] void Frontier::write_children(Worker& worker, Layer& next) {
  for (const PositionSet& child : worker.expansion.children) {
    const std::size_t part = next.part_of_hash(hash_of(child.key));
    next.write(part, worker.pages[part], worker.fills[part], child);
  }
  worker.expansion.children.clear();
}

std::unique_ptr<Layer> Frontier::make_layer(unsigned part_bits) {
  return std::make_unique<Layer>(store_, *workers_.front().walker, part_bits);
}

// A part's table should fit the cache, but each thread needs a page for each part.
std::unique_ptr<Layer> Frontier::make_candidates(std::uint64_t expected_bytes) {
  constexpr std::uint64_t kPartBytes = 96 << 10, kLeastToShare = 12 << 10, kMostParts = 1 << 12;
  const std::uint64_t page_bytes = workers_.size() * sizeof(Layer::Page);
  const std::uint64_t wanted = std::max(expected_bytes / kPartBytes,
                                        std::min<std::uint64_t>(expected_bytes / kLeastToShare, 8));
  const std::uint64_t parts = std::bit_floor(std::max<std::uint64_t>(
      std::min({wanted, kMostParts, budget_.memory() / 16 / page_bytes}), 1));
  pages_.resize(std::max(pages_.bytes(), parts * page_bytes));
  for (Worker& worker : workers_) {
    if (worker.fills.size() >= parts) continue;
    worker.pages.grow(parts);
    worker.fills.resize(parts);
  }
  return make_layer(lowest(parts));
}

void Frontier::flush(Layer& next) {
  for (Worker& worker : workers_) {
    for (std::size_t part = 0; part < next.parts(); ++part)
      next.flush(part, worker.pages[part], worker.fills[part]);
  }
}

}  // namespace leapslide
