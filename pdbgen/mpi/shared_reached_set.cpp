#include "pdbgen/mpi/shared_reached_set.h"

namespace leapslide::pdbgen {
namespace {

class SharedReachedSet final : public ReachedSet {
 public:
  SharedReachedSet(std::unique_ptr<ReachedSet> own, Cluster& cluster, Budget& budget)
      : own_(std::move(own)),
        cluster_(cluster),
        budget_(budget),
        processes_(cluster.size()),
        self_(cluster.share().process),
        held_(budget, (budget.threads() * processes_ + Post::kInFlight + 1) * Post::kParcelSets *
                          sizeof(RankSet)),
        buffers_(budget.threads(), {std::vector<Outbox>(processes_)}) {}

  void offer(std::span<const RankSet> candidates, unsigned worker) override {
    Outbox* const outboxes = buffers_[worker].outboxes.data();
    for (const auto [group, members] : candidates) {
      const std::uint64_t run = group >> kRunGroupBits;
      const std::uint64_t own_run = run / processes_, owner = run % processes_;
      Outbox& outbox = outboxes[owner];
      outbox.parcel[outbox.size] = {own_run << kRunGroupBits | (group & low_bits(kRunGroupBits)),
                                    members};
      if (++outbox.size == Post::kParcelSets) [[unlikely]]
        dispatch(owner, worker);
    }
  }

  bool advance(Distance distance, unsigned threads) override {
    dispatch_all();  // the goals; later candidates have gone already
    seeding_ = false;
    return total(own_->advance(distance, threads) ? 1 : 0) != 0;
  }

  void visit_frontier(unsigned threads, const Visitor& visit) override {
    own_->visit_frontier(threads, [&](std::span<const RankSet> batch, unsigned worker) {
      std::vector<RankSet>& frontier = buffers_[worker].frontier;
      frontier.assign(batch.begin(), batch.end());
      for (RankSet& set : frontier) set.group = whole_group(set.group);
      visit(frontier, worker);
      cluster_.post().poll(receiver(worker));
    });
    dispatch_all();
    cluster_.post().finish(receiver(0));
  }

  void finish(Table& table) override {
    Table part;
    part.census = table.census;
    own_->finish(part);
    const Reservation listed(budget_, (self_ == 0 ? 2 : 1) * listed_bytes(part.ranks.size()));
    std::string bytes(part.ranks.size() * sizeof(SparseEntry), '\0');
    for (std::size_t index = 0; index < part.ranks.size(); ++index) {
      if (index % kStepsPerCheck == 0) budget_.check();
      const Rank rank = part.ranks[index];
      const SparseEntry entry{whole_group(rank / 64) * 64 + rank % 64,
                              read_value(part.values.data(), index, part.width)};
      std::memcpy(&bytes[index * sizeof entry], &entry, sizeof entry);
    }
    part = {};
    const std::vector<std::string> lists = cluster_.gather(std::move(bytes));
    std::vector<std::span<const SparseEntry>> entries;
    entries.reserve(lists.size());
    for (const std::string& list : lists)
      entries.emplace_back(reinterpret_cast<const SparseEntry*>(list.data()),
                           list.size() / sizeof(SparseEntry));
    merge_entries(std::move(entries), table, budget_);
  }

  std::uint64_t total(std::uint64_t own) override { return Cluster::sum(own); }

 private:
  struct alignas(64) Outbox {
    Post::Parcel parcel = Post::Parcel(Post::kParcelSets);
    std::size_t size = 0;
  };
  struct alignas(64) Buffers {
    std::vector<Outbox> outboxes;  // by owner
    std::vector<RankSet> frontier;
  };
  std::uint64_t whole_group(std::uint64_t own_group) const {
    const std::uint64_t run = cluster_.share().whole_run(own_group >> kRunGroupBits);
    return run << kRunGroupBits | (own_group & low_bits(kRunGroupBits));
  }

  Post::Receiver receiver(unsigned worker) {
    return [this, worker](std::span<const RankSet> sets) { own_->offer(sets, worker); };
  }

  // Goals are not sent, since every process generates all of them.
  void dispatch(unsigned owner, unsigned worker) {
    Outbox& outbox = buffers_[worker].outboxes[owner];
    if (owner == self_) {
      own_->offer(std::span(outbox.parcel).first(outbox.size), worker);
    } else if (!seeding_ && outbox.size != 0) {
      cluster_.post().send(outbox.parcel, outbox.size, owner, receiver(worker));
    }
    outbox.size = 0;
  }

  void dispatch_all() {
    for (unsigned worker = 0; worker < buffers_.size(); ++worker) {
      for (unsigned step = 0; step < processes_; ++step)
        dispatch((self_ + step) % processes_, worker);
    }
  }

  // The leader lists everyone's entries.
  std::uint64_t listed_bytes(std::uint64_t own) {
    const std::uint64_t all = total(own);
    return (self_ == 0 ? all : 2 * own) * sizeof(SparseEntry);
  }

  std::unique_ptr<ReachedSet> own_;
  Cluster& cluster_;
  Budget& budget_;
  const unsigned processes_, self_;
  Reservation held_;
  std::vector<Buffers> buffers_;
  bool seeding_ = true;
};

}  // namespace

std::unique_ptr<ReachedSet> make_shared_reached_set(std::unique_ptr<ReachedSet> own,
                                                    Cluster& cluster, Budget& budget) {
  return std::make_unique<SharedReachedSet>(std::move(own), cluster, budget);
}

}  // namespace leapslide::pdbgen
