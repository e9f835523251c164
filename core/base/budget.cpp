#include "base/budget.h"

#include <algorithm>

#include "base/message.h"
#include "base/os.h"

namespace leapslide {

std::uint64_t default_memory() {
  static const std::uint64_t half = os::usable_memory() / 2;
  return half;
}

Budget::Budget(Limits limits) : limits_(std::move(limits)) {}

unsigned Budget::threads() const {
  return limits_.threads != 0 ? limits_.threads : os::usable_cores();
}

std::uint64_t Budget::memory() const {
  return limits_.memory != 0 ? limits_.memory : default_memory();
}

Limits Budget::remaining() const {
  constexpr double kInstant = 1e-12;  // 0 would mean no limit
  Limits left = limits_;
  if (left.seconds > 0) left.seconds = std::max(left.seconds - elapsed(), kInstant);
  return left;
}

void Budget::check() const {
  if (is_cancelled()) throw LimitError(say("interrupted"));
  if (const Message* why = ended_) throw LimitError(*why);
  if (limits_.seconds > 0 && elapsed() > limits_.seconds) {
    throw LimitError(say("out of time; raise --timeout"));
  }
}

void Budget::report(Progress progress) {
  if (side_work_ != nullptr) side_work_->take_turn(progress);
  show(progress);
}

void Budget::show(const Progress& progress) {
  if (limits_.progress) {
    const double now = elapsed();
    double due = next_report_;
    if (now >= due && next_report_.compare_exchange_strong(due, now + 0.1) && due != 0) {
      limits_.progress(progress);
    }
  }
  check();
}

void Budget::take(std::uint64_t bytes) {
  std::uint64_t held = held_;
  do {
    if (bytes > memory() - held) {
      throw LimitError(say("this needs more than the {} of memory allowed; raise --memory",
                           readable_size(memory())));
    }
  } while (!held_.compare_exchange_weak(held, held + bytes));
  for (std::uint64_t peak = peak_; peak < held + bytes;) {
    if (peak_.compare_exchange_weak(peak, held + bytes)) break;
  }
}

Budget& unlimited_budget() {
  static Budget budget({.memory = ~std::uint64_t{0}});
  return budget;
}

void Reservation::resize(std::uint64_t bytes) {
  if (bytes > bytes_) {
    budget_.take(bytes - bytes_);
  } else {
    budget_.give_back(bytes_ - bytes);
  }
  bytes_ = bytes;
}

}  // namespace leapslide
