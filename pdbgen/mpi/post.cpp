#include "pdbgen/mpi/post.h"

namespace leapslide::pdbgen {
namespace {

constexpr int kParcelTag = 1;

bool is_done(MPI_Request& request) {
  int done = 0;
  MPI_Test(&request, &done, MPI_STATUS_IGNORE);
  return done != 0;
}

}  // namespace

void Post::send(Parcel& parcel, std::size_t size, unsigned process, const Receiver& receive) {
  const std::lock_guard lock(mutex_);
  const std::size_t slot = next_++ % kInFlight;
  do {
    take_in(receive);
  } while (!is_done(requests_[slot]));
  sent_[slot].resize(kParcelSets);
  sent_[slot].swap(parcel);
  MPI_Issend(sent_[slot].data(), 2 * size, MPI_UINT64_T, process, kParcelTag, MPI_COMM_WORLD,
             &requests_[slot]);
}

void Post::poll(const Receiver& receive) {
  if (const std::unique_lock lock(mutex_, std::try_to_lock); lock) take_in(receive);
}

// A synchronous send is done only once it has been received. So when all have reached the barrier
// after their own sends, nothing is under way.
void Post::finish(const Receiver& receive) {
  for (MPI_Request& request : requests_) {
    while (!is_done(request)) take_in(receive);
  }
  MPI_Request barrier = MPI_REQUEST_NULL;
  MPI_Ibarrier(MPI_COMM_WORLD, &barrier);
  while (!is_done(barrier)) take_in(receive);
}

void Post::take_in(const Receiver& receive) {
  for (;;) {
    int waiting = 0, words = 0;
    MPI_Status status;
    MPI_Iprobe(MPI_ANY_SOURCE, kParcelTag, MPI_COMM_WORLD, &waiting, &status);
    if (waiting == 0) return;
    MPI_Get_count(&status, MPI_UINT64_T, &words);
    MPI_Recv(arrived_.data(), words, MPI_UINT64_T, status.MPI_SOURCE, kParcelTag, MPI_COMM_WORLD,
             MPI_STATUS_IGNORE);
    receive(std::span(arrived_).first(words / 2));
  }
}

}  // namespace leapslide::pdbgen
