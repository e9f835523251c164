// Carries parcels of rank sets between the processes, without making them keep in step.
#pragma once

#include <mpi.h>

#include <functional>
#include <mutex>

#include "puzzle/space.h"

namespace leapslide::pdbgen {

// Safe to share between threads. Whoever sends also receives, so no two can wait for each other.
class Post {
 public:
  // Small enough to stay in the cache between its filling and its sending.
  static constexpr std::size_t kParcelSets = 4096, kInFlight = 16;
  using Parcel = std::vector<RankSet>;  // always of kParcelSets
  using Receiver = std::function<void(std::span<const RankSet>)>;

  Post() { requests_.fill(MPI_REQUEST_NULL); }

  // Sends the first `size` sets, and leaves another parcel in this one's place.
  void send(Parcel& parcel, std::size_t size, unsigned process, const Receiver& receive);
  // Takes in what has arrived, unless another thread is doing so.
  void poll(const Receiver& receive);
  // Returns when every process has called it and every parcel has been taken in.
  void finish(const Receiver& receive);

 private:
  void take_in(const Receiver& receive);

  std::mutex mutex_;
  std::array<MPI_Request, kInFlight> requests_;
  std::array<Parcel, kInFlight> sent_;
  std::size_t next_ = 0;
  Parcel arrived_ = Parcel(kParcelSets);
};

}  // namespace leapslide::pdbgen
