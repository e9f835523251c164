// The processes that generate one table together. This class is a team of one.
#pragma once

#include <filesystem>

#include "retrograde/reached_set.h"

namespace leapslide {

// The ranks are dealt out to the members in turn, in stripes of this many groups, and each member
// numbers its own from 0. A stripe is one of the store's runs, so its owner can pack it alone.
inline constexpr unsigned kStripeBits = 10;

// Member 0 leads. Every member must call `connect`, `least` and `gather` at the same point.
class Team {
 public:
  virtual ~Team() = default;

  virtual unsigned size() const { return 1; }
  virtual unsigned member() const { return 0; }

  // The leader tells the others which table comes next, and within which limits.
  virtual void summon(const std::string& /*table*/, const std::filesystem::path& /*database*/,
                      const Budget& /*budget*/) {}
  // Makes a reached set of the whole space out of one of this member's own ranks.
  virtual std::unique_ptr<ReachedSet> connect(std::unique_ptr<ReachedSet> own, Budget& /*budget*/) {
    return own;
  }
  virtual std::uint64_t least(std::uint64_t own) { return own; }
  // The leader gets each member's bytes, and the others nothing.
  virtual std::vector<std::string> gather(std::string own) { return {std::move(own)}; }
};

// How many ranks a member has room for.
constexpr Rank share_of(Rank size, unsigned members) {
  constexpr Rank kStripe = Rank{64} << kStripeBits;
  return std::min(size, (size / kStripe / members + 1) * kStripe);
}

}  // namespace leapslide
