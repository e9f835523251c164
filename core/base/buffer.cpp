#include "base/buffer.h"

#include <sys/mman.h>

#include <cstdlib>
#include <cstring>

#include "base/message.h"

namespace leapslide {
namespace {

constexpr std::size_t kHugePage = 2 << 20;

// One huge page takes less time to fault in than the small pages of a quarter of it. Tables are
// also read at random, and small pages would miss the TLB on nearly every read. Less than that
// comes from the heap, since unmapping interrupts every other thread.
constexpr bool is_mapped(std::size_t bytes) { return bytes >= kHugePage / 4; }

constexpr std::size_t mapped_size(std::size_t bytes) {
  return (bytes + kHugePage - 1) / kHugePage * kHugePage;
}

}  // namespace

void PageRelease::operator()(void* pages) const noexcept {
  is_mapped(bytes) ? void(munmap(pages, mapped_size(bytes))) : std::free(pages);
}

void keep_pages_small(void* pages, std::size_t bytes) {
  if (is_mapped(bytes)) madvise(pages, mapped_size(bytes), MADV_NOHUGEPAGE);
}

void* grow_pages(void* pages, std::size_t old_bytes, std::size_t bytes) {
  if (bytes == 0) return nullptr;
  const std::size_t size = mapped_size(bytes);
  void* grown = is_mapped(old_bytes) ? mremap(pages, mapped_size(old_bytes), size, MREMAP_MAYMOVE)
                : is_mapped(bytes)   ? mmap(nullptr, size, PROT_READ | PROT_WRITE,
                                            MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0)
                                     : std::calloc(bytes, 1);
  if (grown == nullptr ||
      grown == MAP_FAILED) {  // NOLINT(performance-no-int-to-ptr): the system's macro
    throw LimitError(say("the system refused {} of memory", readable_size(bytes)));
  }
  if (is_mapped(bytes)) madvise(grown, size, MADV_HUGEPAGE);
  if (pages != nullptr && !is_mapped(old_bytes)) {
    std::memcpy(grown, pages, old_bytes);
    std::free(pages);
  }
  return grown;
}

}  // namespace leapslide
