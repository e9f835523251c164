// The processes that mpirun started. The first is the leader.
#pragma once

#include "pdbgen/mpi/post.h"
#include "retrograde/rank_units.h"

namespace leapslide::pdbgen {

// There may be only one. A failure of MPI itself ends all the processes.
class Cluster {
 public:
  // What the leader tells the others. With no table, they may go.
  struct Order {
    std::string table, database;
    std::uint64_t memory = 0;
    unsigned threads = 0;
  };

  Cluster();
  Cluster(const Cluster&) = delete;
  Cluster& operator=(const Cluster&) = delete;

  // Fills in the defaults for one process.
  Limits share_out(Limits limits) const;
  bool is_leader() const { return process_ == 0; }
  unsigned size() const { return size_; }
  RankShare share() const { return {static_cast<unsigned>(process_), size()}; }

  void send_order(Order order);  // for the leader
  Order await_order();           // for the others
  // Ends this process's part. A failure in the middle of a table ends the others by force.
  int leave(int status);

  // Every process must call these at the same point.
  static std::uint64_t least(std::uint64_t own);
  static std::uint64_t sum(std::uint64_t own);
  // The leader gets each process's bytes, and the others nothing.
  std::vector<std::string> gather(std::string own) const;

  Post& post() { return post_; }

 private:
  void broadcast_order();

  int size_ = 1, process_ = 0, most_on_a_machine_ = 1;
  Order order_;
  Post post_;  // here, so that parcels in flight outlive a reached set that throws
};

}  // namespace leapslide::pdbgen
