// Large zeroed arrays that cost nothing until they are touched.
#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <type_traits>

namespace leapslide {

struct PageRelease {
  std::size_t bytes = 0;
  void operator()(void* pages) const noexcept;
};

// Zeroed pages, huge ones where the size warrants them. Throws LimitError.
void* allocate_pages(std::size_t bytes);

template <class T>
class Buffer {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  Buffer() = default;
  explicit Buffer(std::size_t size)
      : items_(static_cast<T*>(allocate_pages(size * sizeof(T))), {size * sizeof(T)}) {}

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
