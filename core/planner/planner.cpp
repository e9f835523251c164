#include "planner/planner.h"

#include "puzzle/index_budget.h"

namespace leapslide {

Planner::Planner(Candidates candidates)
    : candidates_(std::move(candidates)), sizes_(candidates_.list.size()) {}

const std::vector<TableSize>& Planner::sizes(std::size_t index, std::uint64_t index_bytes) {
  const Candidate& candidate = candidates_.list[index];
  for (std::size_t table = sizes_[index].size(); table < candidate.tables.size(); ++table) {
    const auto size = price_within(index_bytes, [&] { return candidate.measure(table); });
    sizes_[index].push_back(size.value_or(TableSize()));
  }
  return sizes_[index];
}

bool Planner::supersedes(std::size_t one, std::size_t other) const {
  return candidates_.supersedes(one, other) && !candidates_.supersedes(other, one);
}

Planner::Indices Planner::without_superseded(const Indices& indices) const {
  Indices kept;
  std::ranges::copy_if(indices, std::back_inserter(kept), [&](std::size_t index) {
    return std::ranges::none_of(indices, [&](auto other) { return supersedes(other, index); });
  });
  return kept;
}

Planner::Storage Planner::to_store(std::uint64_t memory, bool memory_named,
                                   std::uint64_t index_bytes) {
  if (!memory_named) memory = std::min(memory, candidates_.modest_memory);
  const auto is_worth_storing = [&](std::size_t index) {
    const Candidate& candidate = candidates_.list[index];
    const unsigned share = candidate.store_share;
    return std::ranges::all_of(sizes(index, index_bytes), [&](const TableSize& size) {
      const bool whole = share != 0 || (!memory_named && candidates_.modest_memory != kCountless);
      return size.can_build(memory) && capped_product(size.bytes(), share) <= memory &&
             (!whole || candidate.nearly_exact || size.bytes_to_generate() <= memory);
    });
  };
  Storage storage;
  const auto store = [&](std::size_t index) {
    const std::vector<std::string>& names = candidates_.list[index].tables;
    storage.tables.insert(storage.tables.end(), names.begin(), names.end());
    for (const TableSize& size : sizes_[index]) storage.cost += size.cost_to_generate;
  };
  const auto last_fitting = [&](bool Candidate::*kind) -> std::optional<std::size_t> {
    for (std::size_t index = candidates_.list.size(); index-- > 0;) {
      if (candidates_.list[index].*kind && is_worth_storing(index)) return index;
    }
    return std::nullopt;
  };
  // Either of these makes every other table useless, so those need not even be measured. An exact
  // table that would not fit in memory is too large to copy about, if there is the choice.
  const auto exact = last_fitting(&Candidate::exact);
  const bool handy = exact && sizes_[*exact][0].bytes_to_generate() <= memory;
  const auto nearly = handy ? std::nullopt : last_fitting(&Candidate::nearly_exact);
  if (exact || nearly) {
    storage.kind = nearly ? Storage::Kind::kSkeletons : Storage::Kind::kExact;
    store(nearly ? *nearly : *exact);
    return storage;
  }
  for (const bool large : {false, true}) {
    Indices fitting;
    for (std::size_t index = 0; index < candidates_.list.size(); ++index) {
      const Candidate& candidate = candidates_.list[index];
      if (candidate.exact || candidate.large != large || (large && !memory_named)) continue;
      if (is_worth_storing(index)) fitting.push_back(index);
    }
    std::ranges::for_each(without_superseded(fitting), store);
  }
  return storage;
}

// A component serves only one game, so it must be much quicker to make than a table of the whole
// piece set. Walking it and measuring those tables both take time that may be wasted, so each goes
// only as far as the other has shown to be worth while.
Planner::Storage Planner::to_build(std::uint64_t memory, bool memory_named, Budget& budget) {
  constexpr std::uint64_t kSmallComponent = 1 << 21, kMostPositions = 1 << 27;
  constexpr std::uint64_t kQuickCost = 250'000, kQuicker = 8;
  constexpr std::uint64_t kQuickIndex = 1 << 19, kIndexBytesAPosition = 8;
  if (!candidates_.component) return to_store(memory, memory_named, memory / 2);

  const auto measure = [&](std::uint64_t index_bytes) {
    std::ranges::fill(sizes_, std::vector<TableSize>());
    return to_store(memory, memory_named, std::min(index_bytes, memory / 2));
  };
  const auto most_beside = [&](const Storage& whole) {
    if (whole.kind == Storage::Kind::kPatterns) return kMostPositions;
    return whole.cost <= kQuickCost ? 0 : std::min(kMostPositions, whole.cost / kQuicker);
  };
  const auto walk = [&](std::uint64_t most) -> std::optional<Candidates::Component> {
    const std::uint64_t fitting = (budget.memory() - program_share(budget.memory())) / kBytesListed;
    try {
      return most == 0 ? std::nullopt : candidates_.component(std::min(most, fitting), budget);
    } catch (const LimitError&) {
      budget.check();
      return std::nullopt;  // it was the memory, in which a smaller table may fit
    }
  };

  const std::uint64_t tried = std::min(kSmallComponent, most_beside(measure(kQuickIndex)));
  std::optional<Candidates::Component> component = walk(tried);
  Storage whole = measure(
      component ? std::max(kQuickIndex, component->positions * kIndexBytesAPosition) : memory);
  if (!component && most_beside(whole) > tried) component = walk(most_beside(whole));
  if (!component || component->positions > most_beside(whole)) return whole;
  return {{component->table}, 0, Storage::Kind::kComponent};
}

std::optional<Planner::Offer> Planner::offer(std::size_t index, const TableSource& tables) {
  constexpr unsigned kShareOnceInMemory = 3;
  const Candidate& candidate = candidates_.list[index];
  const std::uint64_t memory = tables.budget().memory_left();
  Offer offer{index, 0, 0};
  std::uint64_t generating = 0;  // bytes; the tables are generated one at a time
  for (std::size_t table = 0;
       const TableSize& size : sizes(index, pricing_bytes(tables.budget()))) {
    const std::string& name = candidate.tables[table++];
    unsigned share = candidates_.search_share;
    if (tables.in_memory(name)) {
      share = std::min(share, kShareOnceInMemory);
    } else if (tables.is_stored(name)) {
      // With a nearly exact table, the search will be too short to read much of it.
      offer.cost +=
          1 + (candidate.nearly_exact
                   ? 0
                   : candidate.reluctance * size.cost_to_load(candidates_.read_as_needed));
    } else {
      if (candidate.search == Candidate::Search::kIfStored) return std::nullopt;
      offer.cost += 1 + size.cost_to_generate;
      generating = std::max(generating, size.bytes_to_generate());
    }
    if (size.bytes() > memory / share) return std::nullopt;
    offer.bytes += size.bytes();
  }
  return capped_sum(offer.bytes, generating) <= memory ? std::optional(offer) : std::nullopt;
}

Planner::Indices Planner::best_within(std::uint64_t allowance) const {
  Indices affordable;
  for (const Offer& offer : offers_) {
    if (offer.cost <= allowance) affordable.push_back(offer.index);
  }
  return without_superseded(affordable);
}

// The least cost above `allowance` of a candidate that would add something; 0 if there is none.
std::uint64_t Planner::next_cost(std::uint64_t allowance, const TableSource& tables) {
  constexpr std::uint64_t kCostWorthMeasuring = 50'000;
  const auto least = [&] {
    const Indices best = best_within(allowance);
    std::uint64_t cost = kCountless;
    for (const Offer& offer : offers_) {
      const auto beats_it = [&](std::size_t other) { return supersedes(other, offer.index); };
      if (offer.cost > allowance && std::ranges::none_of(best, beats_it)) {
        cost = std::min(cost, offer.cost);
      }
    }
    return cost;
  };
  for (std::size_t index = least() > kCostWorthMeasuring ? 0 : sizes_.size(); index < sizes_.size();
       ++index) {
    if (candidates_.list[index].search != Candidate::Search::kLater) continue;
    const auto known = std::ranges::find(offers_, index, &Offer::index);
    const auto later = known != offers_.end() ? *known : offer(index, tables);
    if (later && known == offers_.end()) offers_.push_back(*later);
    if (!later || later->cost > allowance * candidates_.tier) break;
  }
  return least() % kCountless;
}

Planner::Attempt Planner::attempt(bool first, TableSource& tables) {
  const auto is_at_hand = [&](const std::string& name) {
    return tables.is_stored(name) || (!first && tables.in_memory(name));
  };
  offers_.clear();
  for (std::size_t index = 0; index < candidates_.list.size(); ++index) {
    const Candidate& candidate = candidates_.list[index];
    if (candidate.search == Candidate::Search::kNever) continue;
    if (candidate.search != Candidate::Search::kOnDemand && !is_at_hand(candidate.tables[0]))
      continue;
    if (const std::optional<Offer> one = offer(index, tables)) offers_.push_back(*one);
  }
  const auto cost_of = [&](const Indices& indices, std::uint64_t above) {
    std::uint64_t total = 0;
    for (const Offer& one : offers_) {
      if (one.cost > above && std::ranges::count(indices, one.index) != 0) total += one.cost;
    }
    return total;
  };

  // Many cheap tables together are no head start.
  std::uint64_t allowance =
      first ? candidates_.head_start : next_cost(0, tables) * candidates_.tier;
  if (first && cost_of(best_within(allowance), 0) > 4 * allowance) allowance = 0;
  Indices chosen;
  std::uint64_t memory = tables.budget().memory_left();
  for (const std::size_t index : best_within(allowance)) {
    const Offer& one = *std::ranges::find(offers_, index, &Offer::index);
    if (one.cost != 0 && one.bytes > memory / candidates_.search_share && !chosen.empty()) continue;
    memory -= std::min(memory, one.bytes);
    chosen.push_back(index);
  }
  Attempt attempt{candidates_.start(chosen, tables)};

  // What has just been loaded leaves less room for the rest.
  std::erase_if(
      offers_, [&](const Offer& one) { return one.cost > allowance && !offer(one.index, tables); });
  if (const std::uint64_t next = next_cost(allowance, tables); next != 0) {
    const Indices awaited = best_within(next * candidates_.tier);
    attempt.node_limit = std::max(next, cost_of(awaited, allowance));
    for (const std::size_t index : awaited) {
      const std::vector<std::string>& names = candidates_.list[index].tables;
      if (std::ranges::count(chosen, index) != 0) continue;
      attempt.awaited.insert(attempt.awaited.end(), names.begin(), names.end());
    }
  }
  return attempt;
}

std::unique_ptr<SearchState> Planner::start_with_all_stored(TableSource& tables) const {
  Indices at_hand;
  bool any_left_out = false;
  for (const Offer& one : offers_) {
    const std::string& name = candidates_.list[one.index].tables[0];
    if (tables.in_memory(name) || tables.is_stored(name)) at_hand.push_back(one.index);
    any_left_out |= !tables.in_memory(name) && tables.is_stored(name);
  }
  return any_left_out ? candidates_.start(without_superseded(at_hand), tables) : nullptr;
}

}  // namespace leapslide
