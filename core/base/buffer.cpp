#include "base/buffer.h"

#include <sys/mman.h>

#include "base/message.h"

namespace leapslide {

void PageRelease::operator()(void* pages) const noexcept { munmap(pages, bytes); }

void* grow_pages(void* pages, std::size_t old_bytes, std::size_t bytes) {
  if (bytes == 0) return nullptr;
  pages = pages != nullptr
              ? mremap(pages, old_bytes, bytes, MREMAP_MAYMOVE)
              : mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (pages == MAP_FAILED) {  // NOLINT(performance-no-int-to-ptr): the system's macro
    throw LimitError(say("the system refused {} of memory", readable_size(bytes)));
  }
  // Tables are read at random, and small pages would miss the TLB on nearly every read.
  if (bytes >= 2 << 20) madvise(pages, bytes, MADV_HUGEPAGE);
  return pages;
}

}  // namespace leapslide
