// Turns the layers of a dense table into its packed runs, a few stretches at a time.
#pragma once

#include <deque>

#include "retrograde/journal.h"
#include "retrograde/team.h"
#include "store/database.h"

namespace leapslide {

// Each member of the team packs its own stripes, and the leader puts them in order. Grades take an
// eighth of the room, so those are handed in as they are, and the leader packs eight stripes.
class Assembly {
 public:
  Assembly(const TableInfo& info, bool graded, Journal& journal, Team& team, Budget& budget);
  // For a member that has `size` ranks.
  static std::uint64_t bytes_for(Rank size, unsigned width, unsigned threads);

  std::string next_run();  // for the leader
  void help();             // for the others: returns when all runs are handed in

 private:
  std::string next_stripe();
  void do_round();
  std::string pack_stretch(std::uint64_t stretch, unsigned worker);

  const TableInfo& info_;
  bool graded_;
  Journal& journal_;
  Team& team_;
  Budget& budget_;
  Rank own_;
  std::uint64_t stretches_, next_stretch_ = 0, stripes_taken_ = 0;
  Reservation held_;
  std::vector<std::vector<std::uint8_t>> values_;  // a stretch for each worker
  std::deque<std::string> ready_;
};

}  // namespace leapslide
