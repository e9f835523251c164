#include "pdbgen/mpi/cluster.h"

namespace leapslide::pdbgen {
namespace {

constexpr int kLeader = 0, kGatherTag = 2;
constexpr std::uint64_t kLongestMessage = 1 << 30;  // MPI counts in an int

std::uint64_t combine(std::uint64_t value, MPI_Op operation) {
  MPI_Allreduce(MPI_IN_PLACE, &value, 1, MPI_UINT64_T, operation, MPI_COMM_WORLD);
  return value;
}

template <class Number>
void broadcast(Number& number) {
  MPI_Bcast(&number, sizeof number, MPI_BYTE, kLeader, MPI_COMM_WORLD);
}

void broadcast(std::string& text) {
  std::uint64_t size = text.size();
  broadcast(size);
  text.resize(size);
  MPI_Bcast(text.data(), size, MPI_BYTE, kLeader, MPI_COMM_WORLD);
}

}  // namespace

Cluster::Cluster() {
  int threading = 0, here = 1;
  MPI_Init_thread(nullptr, nullptr, MPI_THREAD_SERIALIZED, &threading);
  MPI_Comm_size(MPI_COMM_WORLD, &size_);
  MPI_Comm_rank(MPI_COMM_WORLD, &process_);
  MPI_Comm machine = MPI_COMM_NULL;
  MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
  MPI_Comm_size(machine, &here);
  MPI_Comm_free(&machine);
  most_on_a_machine_ = combine(here, MPI_MAX);
}

Limits Cluster::share_out(Limits limits) const {
  if (limits.memory == 0) limits.memory = default_memory() / most_on_a_machine_;
  if (limits.threads == 0) limits.threads = 1;
  return limits;
}

void Cluster::broadcast_order() {
  broadcast(order_.table);
  broadcast(order_.database);
  broadcast(order_.memory);
  broadcast(order_.threads);
}

void Cluster::send_order(Order order) {
  order_ = std::move(order);
  broadcast_order();
}

Cluster::Order Cluster::await_order() {
  broadcast_order();
  return order_;
}

int Cluster::leave(int status) {
  if (status != 0 && size_ > 1 && !order_.table.empty()) MPI_Abort(MPI_COMM_WORLD, status);
  order_ = {};
  if (is_leader()) broadcast_order();
  MPI_Finalize();
  return status;
}

std::uint64_t Cluster::least(std::uint64_t own) { return combine(own, MPI_MIN); }
std::uint64_t Cluster::sum(std::uint64_t own) { return combine(own, MPI_SUM); }

std::vector<std::string> Cluster::gather(std::string own) const {
  std::uint64_t size = own.size();
  if (!is_leader()) {
    MPI_Send(&size, 1, MPI_UINT64_T, kLeader, kGatherTag, MPI_COMM_WORLD);
    for (std::size_t at = 0; at < size; at += kLongestMessage) {
      MPI_Send(&own[at], std::min(kLongestMessage, size - at), MPI_BYTE, kLeader, kGatherTag,
               MPI_COMM_WORLD);
    }
    return {};
  }
  std::vector<std::string> all(size_);
  all[kLeader] = std::move(own);
  for (int process = 1; process < size_; ++process) {
    MPI_Recv(&size, 1, MPI_UINT64_T, process, kGatherTag, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    all[process].resize(size);
    for (std::size_t at = 0; at < size; at += kLongestMessage) {
      MPI_Recv(&all[process][at], std::min(kLongestMessage, size - at), MPI_BYTE, process,
               kGatherTag, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    }
  }
  return all;
}

}  // namespace leapslide::pdbgen
