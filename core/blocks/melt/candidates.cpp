#include "blocks/melt/candidates.h"

#include "blocks/component/component.h"
#include "blocks/melt/ladder.h"
#include "blocks/melt/melt_index.h"
#include "blocks/search_state.h"
#include "puzzle/index_budget.h"

namespace leapslide::blocks {
namespace {

// A search takes a skeleton table only if it is stored, and then needs only its size.
TableSize size_of(const Melt& melt, bool for_search = false) {
  // The gaps alone need no index to count, and no table is made in less than two bits a rank.
  if (count_gap_sets(melt) / 4 > IndexBudget::budget().memory()) return {};
  if (melt.form != Melt::Form::kSkeletons) return {count_ranks(melt), generation_cost(melt)};
  return {.entries = count_bases(melt, for_search ? IndexUse::kLookups : IndexUse::kAny),
          .cost_to_generate = for_search ? kCountless : generation_cost(melt),
          .ranks_per_value = count_gap_sets(melt)};
}

}  // namespace

Candidates melt_candidates(const PieceSet& whole, BoundNames bounds, const TableSource* tables) {
  const std::optional<Doorway> doorway = Doorway::of(whole);
  const PieceSet& set = doorway ? doorway->inner : whole;
  using enum Candidate::Search;
  // A search holds several of the general tables at once. A partial one serves one piece set only,
  // and still leaves it a search.
  constexpr unsigned kGeneralShare = 2, kWitnessShare = 5, kPartialShare = 80, kLargeShare = 4;
  // Without a melt a search has hardly a heuristic, and it needs most of the memory itself. Tables
  // that can be made in two gigabytes take a few minutes at most.
  Candidates all{
      .head_start = 1'500, .search_share = 8, .read_as_needed = true, .modest_memory = bit(31)};
  const auto melts = std::make_shared<std::vector<Melt>>();
  // A melt that forgets the goal of a single is exact too, but for another puzzle.
  const std::string exact_name = Melt::exact_for(set).name();
  const auto add = [&](const Melt& melt, Candidate::Search search, unsigned share) {
    std::string name = melt.name();
    if (std::ranges::any_of(all.list, [&](auto& one) { return one.tables[0] == name; }))
      return false;
    const bool exact = name == exact_name;
    all.list.push_back({{std::move(name)},
                        [melts, index = melts->size(), for_search = tables != nullptr](auto) {
                          return size_of((*melts)[index], for_search);
                        },
                        exact && !doorway,
                        search,
                        exact ? 0 : share});
    melts->push_back(melt);
    return true;
  };
  for (const Melt& melt : general_melts(set)) {
    add(melt, kOnDemand, melt.first_witness() ? kWitnessShare : kGeneralShare);
  }
  for (const Melt& melt : partial_melts(set)) add(melt, kLater, kPartialShare);
  const Melt exact = Melt::exact_for(set);
  if (exact.can_take(Melt::Form::kFolded) && !doorway) {
    const Melt folded = exact.in_form(Melt::Form::kFolded);
    all.list.push_back(exact_candidate(folded.name(), [folded] { return size_of(folded); }));
    melts->push_back(folded);
  }
  if (exact.can_take(Melt::Form::kSkeletons)) {
    add(exact.in_form(Melt::Form::kSkeletons), kIfStored, 0);
    all.list.back().nearly_exact = true;
  }
  if (tables == nullptr) {
    for (const Melt& melt : fine_partial_melts(set)) {
      if (add(melt, kIfStored, kLargeShare)) all.list.back().large = true;
    }
  } else {
    for (const std::string& name : tables->stored(melts->front().name_prefix())) {
      const std::optional<Melt> melt = Melt::named(name);
      if (melt && melt->form == Melt::Form::kPlain && melt->applies_to(set))
        add(*melt, kIfStored, kPartialShare);
    }
  }

  all.supersedes = [melts](std::size_t one, std::size_t other) {
    return (*melts)[one].dominates((*melts)[other]);
  };
  all.start = [melts, whole, doorway, bounds](Candidates::Chosen chosen, TableSource& source) {
    Patterns patterns{.doorway = doorway ? &*doorway : nullptr};
    for (const std::size_t index : chosen) {
      patterns.list.push_back({(*melts)[index], source.load_as_needed((*melts)[index].name())});
    }
    return make_search_state(whole, bounds, patterns);
  };
  // With the goal piece outside there are more gaps, so the whole puzzle's table is much the
  // larger.
  if (doorway) {
    const Melt own = Melt::exact_for(whole);
    all.list.push_back(exact_candidate(own.name(), [own] { return size_of(own); }));
    all.list.back().store_share = kPartialShare;
  }
  if (has_components(whole)) {
    all.component = [whole](std::uint64_t most,
                            Budget& budget) -> std::optional<Candidates::Component> {
      const std::shared_ptr<const Component> found = explore(whole, most, budget);
      if (!found) return std::nullopt;
      return {{found->name.text(), found->name.positions}};
    };
  }
  return all;
}

}  // namespace leapslide::blocks
