#include "query/serve/connection_threads.h"

namespace leapslide::serve {

ConnectionThreads::Accepted ConnectionThreads::enqueue(std::function<void()> connection) {
  const std::lock_guard lock(mutex_);
  waiting_.push_back(std::move(connection));
  try {
    if (threads_.size() < std::min(++unfinished_, most_)) {
      threads_.emplace_back([this] { serve_until_shutdown(); });
    }
  } catch (const std::system_error&) {
    if (threads_.empty()) throw;  // nothing would ever be served
  }
  changed_.notify_one();
  return static_cast<Accepted>(true);
}

void ConnectionThreads::shutdown() {
  {
    const std::lock_guard lock(mutex_);
    ending_ = true;
  }
  changed_.notify_all();
  for (std::thread& thread : threads_) thread.join();
}

void ConnectionThreads::serve_until_shutdown() {
  for (std::unique_lock lock(mutex_);; --unfinished_) {
    changed_.wait(lock, [&] { return ending_ || !waiting_.empty(); });
    if (waiting_.empty()) return;
    const std::function<void()> connection = std::move(waiting_.front());
    waiting_.pop_front();
    lock.unlock();
    connection();
    lock.lock();
  }
}

}  // namespace leapslide::serve
