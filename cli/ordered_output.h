// Prints what many threads produce in the order of its tickets.
#pragma once

#include <condition_variable>
#include <cstdint>
#include <map>
#include <mutex>
#include <string>

namespace leapslide::cli {

class OrderedOutput {
 public:
  // Texts that wait for their turn may take a small share of `memory`, which is 0 for no limit.
  explicit OrderedOutput(std::uint64_t memory = 0);

  // Prints and flushes `text` once those of all lower tickets, from 0, have been. A thread that
  // is early leaves its text and goes on, unless too much is waiting already. Empties `text`.
  void deliver(std::uint64_t ticket, std::string& text);
  // Waits until all lower tickets are printed, then prints and empties `text`, which is only the
  // first part of this ticket's.
  void deliver_part(std::uint64_t ticket, std::string& text);
  // For when a ticket will never be delivered: nobody waits for it any longer.
  void abandon();

 private:
  std::uint64_t most_waiting_ = 16 << 20;  // bytes
  std::mutex mutex_;
  std::condition_variable advanced_;
  std::uint64_t next_ = 0;
  std::map<std::uint64_t, std::string> waiting_;
  std::size_t waiting_bytes_ = 0;
  bool abandoned_ = false;
};

}  // namespace leapslide::cli
