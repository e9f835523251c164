// How a puzzle family makes itself known: by the texts and the table names that are its own.
#pragma once

#include "puzzle/notation.h"
#include "puzzle/space.h"

namespace leapslide {

// What `pdbgen build` was asked for.
struct BuildRequest {
  Rules rules;
  bool metric_named = false;
  std::optional<unsigned> up_to;
  std::uint64_t memory = 0;
  bool memory_named = false;
};

struct NamedPuzzle {
  std::string_view name;  // in simplified Chinese
  std::string_view traditional, pinyin, board;
};

struct Family {
  std::string_view kind;
  std::span<const Notation> notations;  // the first is the clean form, and is named as the family

  // The space of a table, or null if the name is not one of this family's.
  std::unique_ptr<Space> (*space)(std::string_view table);
  // The tables of a set such as huarong, or nothing if it is not one of this family's.
  std::optional<std::vector<std::string>> (*table_set)(std::string_view name,
                                                       const BuildRequest& request);

  std::string_view standard_set;  // the one that `pdbgen build` makes unasked, if any
  std::span<const NamedPuzzle> named;
};

}  // namespace leapslide
