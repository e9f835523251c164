#pragma once

#include <atomic>
#include <memory>
#include <mutex>

namespace leapslide {

// A value made on first use, by one thread, and from then on read at the cost of a load.
template <class T>
class Lazy {
 public:
  // The first caller's arguments construct it.
  template <class... Arguments>
  const T& get(const Arguments&... arguments) const {
    if (ready_ == nullptr) [[unlikely]] {
      const std::lock_guard lock(mutex_);
      if (!value_) value_ = std::make_unique<const T>(arguments...);
      ready_ = value_.get();
    }
    return *ready_;
  }

 private:
  mutable std::atomic<const T*> ready_ = nullptr;
  mutable std::mutex mutex_;
  mutable std::unique_ptr<const T> value_;
};

}  // namespace leapslide
