// The processes that mpirun started, as a team.
#pragma once

#include "pdbgen/mpi/post.h"
#include "retrograde/team.h"

namespace leapslide::pdbgen {

// There may be only one. A failure of MPI itself ends all the processes.
class Cluster final : public Team {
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
  Order await_order();
  // Ends this process's part. A failure in the middle of a table ends the others by force.
  int leave(int status);

  unsigned size() const override { return size_; }
  unsigned member() const override { return member_; }
  void summon(const std::string& table, const std::filesystem::path& database,
              const Budget& budget) override;
  std::unique_ptr<ReachedSet> connect(std::unique_ptr<ReachedSet> own, Budget& budget) override;
  std::uint64_t least(std::uint64_t own) override;
  std::vector<std::string> gather(std::string own) override;

  static std::uint64_t sum(std::uint64_t own);
  Post& post() { return post_; }

 private:
  void broadcast_order();

  int size_ = 1, member_ = 0, most_on_a_machine_ = 1;
  Order order_;
  Post post_;  // here, so that parcels in flight outlive a reached that fails
};

}  // namespace leapslide::pdbgen
