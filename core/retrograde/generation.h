// Makes one table for a database: within the memory, from a checkpoint, and with a team.
#pragma once

#include "retrograde/journal.h"
#include "retrograde/team.h"
#include "store/writer.h"

namespace leapslide {

// Every member of the team makes one, calls `resume`, and then `lead` or `follow`. The leader must
// hold the database's Writer meanwhile. Throws LimitError and DatabaseError.
class Generation {
 public:
  // The layers go to a directory beside `database`, if Sizing says that they go to disk.
  Generation(const Space& space, const std::filesystem::path& database, Team& team, Budget& budget);

  // Takes over the layers that an earlier run finished. Returns the one that it will go on from.
  Distance resume();
  // With `whole_distances`, a team of one stores those even if the space is graded.
  TableInfo lead(Writer& writer, bool whole_distances = false);
  void follow();

 private:
  std::optional<TableInfo> search();

  const Space& space_;
  Team& team_;
  Budget& budget_;
  Reservation overhead_;
  Table table_;
  std::unique_ptr<Journal> journal_;  // null if the table is made in memory
  std::unique_ptr<ReachedSet> reached_;
};

// The directory of a table's layers.
std::filesystem::path layers_of(const std::filesystem::path& database, std::string_view table);
// Deletes a table's layers, if there are any. Call it once the table is published.
void discard_layers(const std::filesystem::path& database, std::string_view table);

}  // namespace leapslide
