#include <atomic>
#include <utility>

#include "base/parallel.h"
#include "retrograde/rank_units.h"
#include "retrograde/reached_set.h"

namespace leapslide {
namespace {

// Two bits a rank, as in Korf's two-bit BFS, kept as two planes so that 64 ranks change at once:
//   neither bit: not reached      only `open`: a candidate for the next layer
//   both bits: on the frontier    only `seen`: in an earlier layer
struct Marks {
  Word seen, open;
};

// Each strip of groups has two flags, by which a small layer skips the marks that it does not
// touch.
constexpr std::size_t kStripGroups = 16;
constexpr std::size_t kTaskStrips = 128;
constexpr std::size_t kChunkStrips = bit(kChunkGroupBits) / kStripGroups;

constexpr std::uint64_t strips_for(Rank size) { return size / (64 * kStripGroups) + 1; }
constexpr std::size_t chunk_groups(Rank size) {
  return std::min<std::uint64_t>(strips_for(size), kChunkStrips) * kStripGroups;
}

template <class T>
T peek(T& shared) {
  return std::atomic_ref(shared).load(std::memory_order_relaxed);
}

class DenseReachedSet final : public ReachedSet {
 public:
  // With `record`, it keeps no values.
  DenseReachedSet(Rank size, Budget& budget, Visitor record)
      : budget_(budget),
        size_(size),
        strips_(strips_for(size)),
        record_(std::move(record)),
        held_(budget, record_ ? two_bit_set_bytes(size, budget.threads())
                              : two_bit_set_bytes(size, 0) + size),
        marks_(strips_for(size) * kStripGroups),
        has_candidates_(strips_),
        has_frontier_(strips_),
        values_(record_ ? 0 : size),
        batches_(record_ ? budget.threads() * chunk_groups(size) : 0) {}

  void offer(std::span<const RankSet> candidates, unsigned /*worker*/) override {
    // Most candidates were reached before. Dropping those first avoids their atomic writes, and
    // doing so without a branch lets the cache misses overlap.
    std::array<RankSet, 128> fresh;
    while (!candidates.empty()) {
      const auto batch = candidates.first(std::min(candidates.size(), fresh.size()));
      candidates = candidates.subspan(batch.size());
      std::size_t kept = 0;
      for (const auto [group, members] : batch) {
        const Word unseen = members & ~(marks_[group].seen | peek(marks_[group].open));
        fresh[kept] = {group, unseen};
        kept += unseen != 0;
      }
      for (const auto [group, members] : std::span(fresh).first(kept)) {
        std::atomic_ref(marks_[group].open).fetch_or(members, std::memory_order_relaxed);
        std::uint8_t& flag = has_candidates_[group / kStripGroups];
        if (peek(flag) == 0) std::atomic_ref(flag).store(1, std::memory_order_relaxed);
      }
    }
  }

  bool advance(Distance distance, unsigned threads) override {
    const bool any = std::memchr(has_candidates_.data(), 1, strips_) != nullptr;
    if (record_) {
      parallel_for((strips_ - 1) / kChunkStrips + 1, threads,
                   [&](std::size_t chunk, unsigned worker) { record_chunk(chunk, worker); });
    } else if (any) {
      if (value_width(distance) > width_) widen();
      parallel_for(tasks(), threads, [&](std::size_t task, unsigned /*worker*/) {
        settle(task * kTaskStrips, task_end(task), [&](std::size_t strip, const Arrivals& reached) {
          write_values(strip, reached, distance);
        });
      });
    }
    return any;
  }

  void visit_frontier(unsigned threads, const Visitor& visit) override {
    parallel_for(tasks(), threads, [&](std::size_t task, unsigned worker) {
      std::array<RankSet, kTaskStrips * kStripGroups> frontier;
      std::size_t size = 0;
      for (std::size_t strip = task * kTaskStrips; strip < task_end(task); ++strip) {
        if (has_frontier_[strip] == 0) continue;
        for (auto group = strip * kStripGroups; group < (strip + 1) * kStripGroups; ++group) {
          frontier[size] = {group, marks_[group].seen & peek(marks_[group].open)};
          size += frontier[size].members != 0;
        }
      }
      if (size != 0) visit({frontier.data(), size}, worker);
    });
  }

  void finish(Table& table) override {
    table.width = width_;
    table.values = std::move(values_);
  }

 private:
  using Arrivals = std::array<Word, kStripGroups>;

  std::size_t tasks() const { return (strips_ + kTaskStrips - 1) / kTaskStrips; }
  std::size_t task_end(std::size_t task) const {
    return std::min((task + 1) * kTaskStrips, strips_);
  }

  // Makes the candidates of these strips their frontier, and calls `keep` for each strip that has
  // any.
  template <class Keep>
  void settle(std::size_t begin, std::size_t end, const Keep& keep) {
    for (std::size_t strip = begin; strip < end; ++strip) {
      if ((has_candidates_[strip] | has_frontier_[strip]) == 0) continue;
      has_frontier_[strip] = std::exchange(has_candidates_[strip], 0);
      const std::span<Marks> marks(&marks_[strip * kStripGroups], kStripGroups);
      Arrivals reached;
      for (std::size_t group = 0; group < kStripGroups; ++group) {
        reached[group] = marks[group].open &= ~marks[group].seen;
        marks[group].seen |= reached[group];
      }
      if (has_frontier_[strip] != 0) keep(strip, reached);
    }
    budget_.check();
  }

  void record_chunk(std::size_t chunk, unsigned worker) {
    RankSet* const batch = &batches_[worker * chunk_groups(size_)];
    std::size_t size = 0;
    settle(chunk * kChunkStrips, std::min((chunk + 1) * kChunkStrips, strips_),
           [&](std::size_t strip, const Arrivals& reached) {
             for (std::size_t group = 0; group < kStripGroups; ++group) {
               batch[size] = {strip * kStripGroups + group, reached[group]};
               size += reached[group] != 0;
             }
           });
    if (size != 0) record_({batch, size}, worker);
  }

  void write_values(std::size_t strip, const Arrivals& reached, Distance distance) {
    std::uint8_t* values = &values_[strip * kStripGroups * 64 * width_];
    if (width_ == 1) return fill_selected(values, reached, distance + 1);
    for (std::size_t group = 0; group < kStripGroups; ++group) {
      for (const unsigned member : Ones(reached[group])) {
        write_value(values, group * 64 + member, width_, distance);
      }
    }
  }

  void widen() {
    held_.grow(values_.bytes());
    values_.grow(std::uint64_t{2} * values_.size());
    for (Rank rank = size_; rank-- > 0;) {
      if (rank % kStepsPerCheck == 0) budget_.check();
      write_value(values_.data(), rank, 2 * width_, read_value(values_.data(), rank, width_));
    }
    width_ *= 2;
  }

  const Budget& budget_;
  Rank size_;
  std::size_t strips_;  // it fits, or `marks_` could not be made
  Visitor record_;
  Reservation held_;
  Buffer<Marks> marks_;
  Buffer<std::uint8_t> has_candidates_, has_frontier_;
  Buffer<std::uint8_t> values_;
  Buffer<RankSet> batches_;  // a chunk for each worker
  unsigned width_ = 1;
};

}  // namespace

std::unique_ptr<ReachedSet> make_dense_reached_set(Rank size, Budget& budget) {
  return std::make_unique<DenseReachedSet>(size, budget, nullptr);
}

std::unique_ptr<ReachedSet> make_two_bit_reached_set(Rank size, Budget& budget,
                                                     ReachedSet::Visitor record) {
  return std::make_unique<DenseReachedSet>(size, budget, std::move(record));
}

std::uint64_t two_bit_set_bytes(Rank size, unsigned threads) {
  return strips_for(size) * (kStripGroups * sizeof(Marks) + 2) +
         std::uint64_t{threads} * chunk_groups(size) * sizeof(RankSet);
}

}  // namespace leapslide
