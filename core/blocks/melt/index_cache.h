// Keeps recent indexes, and remembers the size and cost of those that it has dropped.
#pragma once

#include <algorithm>
#include <list>
#include <mutex>

#include "blocks/melt/melt.h"

namespace leapslide::blocks {

// Melts that keep the same pieces share an entry. Safe to share between threads.
template <class Index>
class IndexCache {
 public:
  struct Facts {
    std::uint64_t build_bytes = 0;  // building it takes at least this many
    std::optional<Rank> bases;      // if it was ever finished
    std::weak_ptr<const Index> index;
  };

  Facts recall(const Melt& melt) {
    const std::lock_guard lock(mutex_);
    const auto found = std::ranges::find_if(entries_, same_as(melt));
    if (found == entries_.end()) return {};
    entries_.splice(entries_.begin(), entries_, found);
    return found->facts;
  }

  // The most recent indexes are kept even while nothing uses them, up to `idle_bytes` in all.
  void remember(const Melt& melt, const Facts& facts, std::uint64_t idle_bytes) {
    const std::lock_guard lock(mutex_);
    entries_.remove_if(same_as(melt));
    if (entries_.size() == kMostEntries) entries_.pop_back();
    entries_.push_front({melt, facts, facts.index.lock()});
    for (Entry& entry : entries_) {
      if (entry.kept && entry.kept->bytes() > idle_bytes) entry.kept.reset();
      if (entry.kept) idle_bytes -= entry.kept->bytes();
    }
  }

 private:
  static constexpr std::size_t kMostEntries = 64;

  struct Entry {
    Melt melt;
    Facts facts;
    std::shared_ptr<const Index> kept;
  };

  static auto same_as(const Melt& melt) {
    return [&melt](const Entry& entry) {
      return entry.melt.board == melt.board && entry.melt.gaps == melt.gaps &&
             entry.melt.kept == melt.kept;
    };
  }

  std::mutex mutex_;
  std::list<Entry> entries_;  // the most recently used first
};

}  // namespace leapslide::blocks
