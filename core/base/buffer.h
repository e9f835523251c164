// Large zeroed arrays that cost nothing until they are touched.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <tuple>
#include <type_traits>

namespace leapslide {

// The size of an array. Throws LimitError if no address space of this machine could hold it.
std::size_t array_bytes(std::uint64_t items, std::size_t item_bytes);

struct PageRelease {
  std::size_t bytes = 0;
  void operator()(void* pages) const noexcept;
};

// Extends `pages`, which may be null, with zeroed ones, moving it without a copy. Throws
// LimitError.
void* grow_pages(void* pages, std::size_t old_bytes, std::size_t bytes);

void keep_pages_small(void* pages, std::size_t bytes);

template <class T>
class Buffer {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  Buffer() = default;
  explicit Buffer(std::uint64_t size) { grow(size); }

  // Keeps the items, though not their addresses. `size` must be no less than it was.
  // Throws LimitError.
  void grow(std::uint64_t size) {
    const std::size_t new_bytes = array_bytes(size, sizeof(T));
    T* items = static_cast<T*>(grow_pages(data(), bytes(), new_bytes));
    std::ignore = items_.release();
    items_ = {items, {new_bytes}};
  }

  // For a buffer of which only scattered parts will be touched.
  void expect_little_use() { keep_pages_small(data(), bytes()); }

  std::size_t bytes() const { return items_ ? items_.get_deleter().bytes : 0; }
  std::size_t size() const { return bytes() / sizeof(T); }
  T* data() { return items_.get(); }
  const T* data() const { return items_.get(); }
  T& operator[](std::size_t index) { return data()[index]; }
  const T& operator[](std::size_t index) const { return data()[index]; }
  std::span<T> span() { return {data(), size()}; }
  std::span<const T> span() const { return {data(), size()}; }

 private:
  std::unique_ptr<T, PageRelease> items_;
};

}  // namespace leapslide
