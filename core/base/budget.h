// The time, memory and threads that one job may use.
#pragma once

#include <leapslide.h>

#include <atomic>
#include <chrono>

namespace leapslide {

// Half of the machine's memory, or of its cgroup's limit if that is less.
std::uint64_t default_memory();

// Safe to share between threads. A limit of time runs from when it is made.
class Budget {
 public:
  explicit Budget(Limits limits = {});

  unsigned threads() const;
  double seconds() const { return limits_.seconds; }
  std::uint64_t memory() const;
  // The limit if one was given. Unlike `memory`, it never asks the system, which takes time.
  std::uint64_t memory_or(std::uint64_t otherwise) const {
    return limits_.memory != 0 ? limits_.memory : otherwise;
  }
  std::uint64_t disk() const {
    return limits_.disk.value_or(4 * std::min(memory(), ~std::uint64_t{0} / 4));
  }
  std::uint64_t memory_left() const { return memory() - held_; }
  std::uint64_t peak_memory() const { return peak_; }
  // The limits with only the time that is left, for a budget that must end when this one does.
  Limits remaining() const;

  // Counts memory in and out. `take` throws LimitError, and counts nothing, past the limit.
  void take(std::uint64_t bytes);
  void give_back(std::uint64_t bytes) { held_ -= bytes; }

  bool is_cancelled() const { return limits_.cancel != nullptr && *limits_.cancel; }
  // Throws LimitError once the time is up or the job is cancelled or ended.
  void check() const;
  // Gives the side work a turn, and then shows the progress.
  void report(Progress progress);
  // Passes progress on, at most ten times a second, and then checks.
  void show(const Progress& progress);

  // Work that takes turns with a job's main one, and so needs no thread of its own.
  class SideWork {
   public:
    virtual ~SideWork() = default;
    virtual void take_turn(Progress& progress) = 0;  // may be called on several threads at once
  };
  // May be null. Call it while no other thread uses the budget.
  void share_with(SideWork* work) { side_work_ = work; }
  // Until it is called with null, `check` fails with this message, which must last that long.
  void end(const Message* why) { ended_ = why; }

 private:
  using Clock = std::chrono::steady_clock;

  double elapsed() const { return std::chrono::duration<double>(Clock::now() - began_).count(); }

  Limits limits_;
  // Reading the clock would be a twentieth of a lookup's time.
  Clock::time_point began_ = limits_.seconds > 0 ? Clock::now() : Clock::time_point();
  std::atomic<double> next_report_ = 0;  // 0 until the first call of `show`
  std::atomic<std::uint64_t> held_ = 0, peak_ = 0;
  SideWork* side_work_ = nullptr;
  std::atomic<const Message*> ended_ = nullptr;
};

// For small indexes whose size is bounded by other means.
Budget& unlimited_budget();

// Memory counted against a budget for as long as this lives. Reserve first, then allocate.
class Reservation {
 public:
  explicit Reservation(Budget& budget, std::uint64_t bytes = 0) : budget_(budget) { resize(bytes); }
  Reservation(const Reservation&) = delete;
  Reservation& operator=(const Reservation&) = delete;
  ~Reservation() { budget_.give_back(bytes_); }

  std::uint64_t bytes() const { return bytes_; }
  // Throws LimitError, and changes nothing, if that would pass the limit.
  void resize(std::uint64_t bytes);
  void grow(std::uint64_t bytes) { resize(bytes_ + bytes); }

 private:
  Budget& budget_;
  std::uint64_t bytes_ = 0;
};

}  // namespace leapslide
