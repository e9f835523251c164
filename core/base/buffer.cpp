#include "base/buffer.h"

#include <cstdlib>
#include <cstring>
#include <limits>

#include "base/message.h"
#include "base/os.h"
#include "base/subsets.h"

namespace leapslide {
namespace {

// Tables are read at random, so small pages would miss the TLB on nearly every read. From a quarter
// of its size on, a huge page is also quicker to fault in. Smaller buffers come from the heap,
// since unmapping interrupts every other thread.
constexpr bool is_mapped(std::size_t bytes) { return bytes >= os::kHugePage / 4; }

constexpr std::size_t mapped_size(std::size_t bytes) {
  return (bytes + os::kHugePage - 1) / os::kHugePage * os::kHugePage;
}

[[noreturn]] void fail_allocating(std::uint64_t bytes) {
  throw LimitError(say("the system refused {} of memory", readable_size(bytes)));
}

}  // namespace

std::size_t array_bytes(std::uint64_t items, std::size_t item_bytes) {
  constexpr std::uint64_t kLargestArray = std::numeric_limits<std::ptrdiff_t>::max();
  if (items > kLargestArray / item_bytes) fail_allocating(capped_product(items, item_bytes));
  return static_cast<std::size_t>(items * item_bytes);
}

void PageRelease::operator()(void* pages) const noexcept {
  if (is_mapped(bytes)) {
    os::unmap_pages(pages, mapped_size(bytes));
  } else {
    std::free(pages);
  }
}

void keep_pages_small(void* pages, std::size_t bytes) {
  if (is_mapped(bytes)) os::prefer_small_pages(pages, mapped_size(bytes));
}

void* grow_pages(void* pages, std::size_t old_bytes, std::size_t bytes) {
  if (bytes == 0) return nullptr;
  const std::size_t size = mapped_size(bytes);
  void* grown = is_mapped(old_bytes) ? os::remap_pages(pages, mapped_size(old_bytes), size)
                : is_mapped(bytes)   ? os::map_pages(size)
                                     : std::calloc(bytes, 1);
  if (grown == nullptr) fail_allocating(bytes);
  if (is_mapped(bytes)) os::prefer_huge_pages(grown, size);
  if (pages != nullptr && !is_mapped(old_bytes)) {
    std::memcpy(grown, pages, old_bytes);
    std::free(pages);
  }
  return grown;
}

}  // namespace leapslide
