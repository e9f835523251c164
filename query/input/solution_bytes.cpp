#include "query/input/solution_bytes.h"

#include "cli/clock.h"
#include "cli/text.h"

namespace leapslide::query {
namespace {

constexpr std::size_t kPieceBytes = 16 << 10;
constexpr std::string_view kFence = "```", kByteOrderMark = "\uFEFF", kSpace = " \t\n\v\f\r";

[[noreturn]] void fail_fence() {
  throw InputError(say("the moves begin with ```, so they must also end with it"));
}

}  // namespace

SolutionBytes::SolutionBytes(const std::string& operand) {
  if (cli::names_file(operand)) {
    file_.emplace(operand);
  } else {
    unread_ = operand;
  }
  unwrap();
}

bool SolutionBytes::read_more() {
  cli::check_limits();
  if (file_ && !file_->read_some(unread_, kPieceBytes)) file_.reset();
  return file_.has_value();
}

void SolutionBytes::unwrap() {
  const auto take = [&](std::string_view mark) {
    while (unread_.size() < mark.size() && read_more()) continue;
    const bool found = unread_.starts_with(mark);
    if (found) unread_.erase(0, mark.size());
    return found;
  };
  const auto skip_space = [&] {
    while (unread_.erase(0, unread_.find_first_not_of(kSpace)).empty() && read_more()) continue;
  };
  take(kByteOrderMark);
  skip_space();
  fenced_ = take(kFence);
  if (!fenced_) return;
  while (unread_.erase(0, unread_.find_first_of("\r\n")).empty() && read_more()) continue;
  skip_space();
}

// The bytes that can be handed on without cutting a character or a fence in two.
std::size_t SolutionBytes::whole_bytes() const {
  constexpr std::size_t kHeldBack = 4;
  if (!file_) return unread_.size();
  if (unread_.size() <= 2 * kHeldBack) return 0;
  std::size_t size = unread_.size() - kHeldBack;
  for (std::size_t back = 0; back < kHeldBack && (unread_[size] & 0xC0) == 0x80; ++back) --size;
  return size;
}

// Drops the fence that begins `at`, and all after it, which may only be space.
void SolutionBytes::close_fence(std::size_t at) {
  unread_.erase(at, kFence.size());
  do {
    if (unread_.find_first_not_of(kSpace, at) != std::string::npos) fail_fence();
    unread_.resize(at);
  } while (read_more());
  fenced_ = false;
}

std::streambuf::int_type SolutionBytes::underflow() {
  if (piece_.size() > allowed_)
    throw InputError(say("a part of this JSON is too long to be a move"));
  allowed_ -= piece_.size();
  while (whole_bytes() == 0 && read_more()) continue;
  if (const std::size_t fence = unread_.find(kFence); fenced_ && fence != std::string::npos) {
    close_fence(fence);
  }
  if (fenced_ && !file_) fail_fence();
  piece_.assign(unread_, 0, whole_bytes());
  unread_.erase(0, piece_.size());
  setg(piece_.data(), piece_.data(), piece_.data() + piece_.size());
  return piece_.empty() ? traits_type::eof() : traits_type::to_int_type(piece_.front());
}

std::string_view SolutionBytes::ahead() {
  sgetc();
  return {gptr(), egptr()};
}

}  // namespace leapslide::query
