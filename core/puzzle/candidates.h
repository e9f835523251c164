// The tables that could serve one puzzle. A family lists them, and only the planner chooses.
#pragma once

#include <functional>

#include "puzzle/search_state.h"
#include "puzzle/table_size.h"
#include "puzzle/table_source.h"

namespace leapslide {

// Tables that are of use only together: a melt, or the patterns of a partition.
struct Candidate {
  enum class Search : std::uint8_t {
    kOnDemand,
    kLater,     // also, but it is slow to measure, and each later such candidate costs more
    kIfStored,  // too slow to generate for one search
    kNever,
  };

  std::vector<std::string> tables;
  // Of `tables[index]`. It may have to build an index, and throws LimitError if that is too large.
  std::function<TableSize(std::size_t index)> measure;
  bool exact = false;
  Search search = Search::kOnDemand;
  // `pdbgen build` stores it if each table takes at most this fraction of the memory, 1 in so many;
  // with 0, if it can be built at all.
  unsigned store_share = 0;
  // It bounds nearly as well as the exact table, and so makes other pattern tables useless.
  bool nearly_exact = false;
  // It gains little time, so a search takes it only after so many times what it costs to load.
  unsigned reluctance = 1;
  bool large = false;  // stored only if the user names the memory, and then beside the usual ones
};

// For a table that answers by itself, and so is no search's heuristic. It supersedes all that are
// listed before it.
inline Candidate exact_candidate(std::string table, const std::function<TableSize()>& measure) {
  return {.tables = {std::move(table)},
          .measure = [measure](std::size_t) { return measure(); },
          .exact = true,
          .search = Candidate::Search::kNever};
}

struct Candidates {
  using Chosen = std::span<const std::size_t>;

  std::vector<Candidate> list;
  // Whether the heuristic of `list[one]` makes that of `list[other]` useless.
  std::function<bool(std::size_t one, std::size_t other)> supersedes = std::greater();
  // The start of a search with the tables of these candidates, of which none supersedes another.
  std::function<std::unique_ptr<SearchState>(Chosen chosen, TableSource& tables)> start;

  struct Component {
    std::string table;
    std::uint64_t positions;
  };
  // The exact table of just the positions that this puzzle can reach, unless they seem to be more
  // than `most`. It walks through them to find out. May be null.
  std::function<std::optional<Component>(std::uint64_t most, Budget& budget)> component;

  std::uint64_t head_start = 0;  // what tables may cost before they are known to be needed
  unsigned tier = 2;             // those within this factor in cost are taken in one attempt
  unsigned search_share = 1;     // as `store_share`, of the memory that a search has left
  bool read_as_needed = false;   // a search unpacks only the blocks that it reads
  // Unless the user names the memory, `pdbgen build` plans for no more than this.
  std::uint64_t modest_memory = kCountless;
};

}  // namespace leapslide
