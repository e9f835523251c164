// The threads that serve connections. httplib's own pool starts all of its threads at once, and
// hangs if the system refuses one.
#pragma once

#include <httplib.h>

#include <condition_variable>
#include <deque>
#include <thread>

namespace leapslide::serve {

// Starts a thread only when none is idle. Past `most`, or if the system refuses, a connection
// waits for a running thread to become idle.
class ConnectionThreads final : public httplib::TaskQueue {
 public:
  // It is void before httplib 0.15, and bool from then on.
  using Accepted = decltype(std::declval<httplib::TaskQueue>().enqueue({}));

  explicit ConnectionThreads(std::size_t most) : most_(most) { threads_.reserve(most); }

  Accepted enqueue(std::function<void()> connection) override;
  void shutdown() override;

 private:
  void serve_until_shutdown();

  std::size_t most_, unfinished_ = 0;
  bool ending_ = false;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<std::function<void()>> waiting_;
  std::vector<std::thread> threads_;
};

}  // namespace leapslide::serve
