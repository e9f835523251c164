// Chooses pattern tables for a puzzle, and looks rows up in them.
#pragma once

#include "frogs/packed_row.h"
#include "frogs/tables/window.h"
#include "puzzle/table_source.h"

namespace leapslide::frogs {

// The widest tables, of at most `size` ranks each, that serve these rules. Nothing if none does.
std::optional<TableName> window_table(const Row& goal, const Rules& rules, Rank size);
// The first is for the row's left end, the second for the left end of its mirror image.
std::optional<std::array<TableName, 2>> end_tables(const Row& goal, const Rules& rules, Rank size);

class DeadWindows {
 public:
  DeadWindows(const TableName& name, Counts counts, TableSource& tables);

  bool anywhere(const PackedRow& row) const;
  // Looks only at windows that hold all of `move`, which has been made. `first` is the place of
  // its lower cell.
  bool around(const PackedRow& row, Move move, Counts first) const;

 private:
  bool is_dead(ShortRow cells, Counts before) const;

  std::shared_ptr<const Table> table_;
  Fillings fillings_;
  unsigned width_;
  Counts counts_;
};

class EndDistances {
 public:
  EndDistances(const std::array<TableName, 2>& names, TableSource& tables);

  // A real move lands in one end at most, and only there is it counted.
  Distance sum(const PackedRow& row, const PackedRow& mirror) const;

 private:
  struct End {
    End(const TableName& name, TableSource& tables);
    Distance at(const PackedRow& row) const {
      return table->at(fillings.rank(row.slice(0, width)));
    }

    std::shared_ptr<const Table> table;
    Fillings fillings;
    unsigned width;
  };
  End left_, right_;
};

}  // namespace leapslide::frogs
