// Linked without LMDB, zstd or xxHash: reading, searching and tables in memory need none of them.
#include <leapslide.h>

int main() {
  const leapslide::Result result =
      leapslide::Solver().solve(*leapslide::parse("BAAC/BAAC/DEEF/DGHF/I..J"));
  return result.status == leapslide::Status::kSolved && result.length == 81 ? 0 : 1;
}
