// A retrograde BFS that writes each layer to a journal, and so can go on after it was stopped.
// All of these throw LimitError and DatabaseError.
#pragma once

#include "build/journal.h"
#include "retrograde/rank_units.h"

namespace leapslide {

// Opens or creates the journal of a table, in a directory beside `database`.
Journal open_journal(const Space& space, const std::filesystem::path& database, Budget& budget,
                     RankShare share = {});

// A reached set that holds the journal's layers and will add the later ones to it. `census` gets
// the counts of all those layers but the last, which the BFS expands again. The journal and the
// census must outlive the set.
std::unique_ptr<ReachedSet> restore_reached_set(const Space& space, Journal& journal,
                                                Census& census, Budget& budget,
                                                RankShare share = {});

// Runs the BFS to its end and frees the reached set. `table` gets its census and, if it is sparse,
// its entries. The distances of a dense table are only in the journal.
void finish_search(const Space& space, std::unique_ptr<ReachedSet> reached, Table& table,
                   Budget& budget);

// The directory of a table's journals.
std::filesystem::path layers_of(const std::filesystem::path& database, std::string_view table);
// Deletes that directory, if it is there. Call it once the table is published.
void discard_layers(const std::filesystem::path& database, std::string_view table);

}  // namespace leapslide
