#include "retrograde/assembly.h"

#include "base/parallel.h"
#include "retrograde/retrograde.h"
#include "store/bytes.h"
#include "store/packer.h"

namespace leapslide {
namespace {

using store::kRunBits;

static_assert(kStripeBits + 6 == kRunBits, "a stripe is a run");
constexpr Rank kStretchRanks = Rank{64} << kStretchBits;
constexpr std::uint64_t kStretchRuns = kStretchRanks >> kRunBits;
constexpr unsigned kRoundStretches = 2;  // for each thread

// With the width a constant, a value is one store.
template <unsigned width>
void write_sets(std::uint8_t* values, std::span<const RankSet> sets, Distance distance) {
  for (const RankSet set : sets) {
    std::uint8_t* const group = values + set.rank(0) % kStretchRanks * width;
    for (const unsigned member : Ones(set.members)) write_value(group, member, width, distance);
  }
}

std::string grades_in(store::Slice stripe) {
  std::string grades(stripe.size() / 8, '\0');
  write_grades(stripe.values, reinterpret_cast<std::uint8_t*>(grades.data()));
  return grades;
}

}  // namespace

Assembly::Assembly(const TableInfo& info, bool graded, Journal& journal, Team& team, Budget& budget)
    : info_(info),
      graded_(graded),
      journal_(journal),
      team_(team),
      budget_(budget),
      own_(share_of(info.size, team.size())),
      stretches_((own_ + kStretchRanks - 1) / kStretchRanks),
      held_(budget, bytes_for(own_, info.width, budget.threads())),
      values_(budget.threads()) {}

// The values of a stretch, and as much again for those that are packed.
std::uint64_t Assembly::bytes_for(Rank size, unsigned width, unsigned threads) {
  return 2 * width * std::min(size, threads * kStretchRanks);
}

std::string Assembly::next_run() {
  if (!graded_) return next_stripe();
  const std::uint64_t run = stripes_taken_ / 8;
  const std::uint64_t end = std::min(stripes_taken_ + 8, store::groups_of(info_.size, kRunBits));
  std::vector<std::uint8_t> grades;
  while (stripes_taken_ < end) {
    const std::string stripe = next_stripe();
    grades.insert(grades.end(), stripe.begin(), stripe.end());
  }
  return store::pack_run(run, {grades, {}, 1});
}

std::string Assembly::next_stripe() {
  if (ready_.empty()) do_round();
  std::string run = std::move(ready_.front());
  ready_.pop_front();
  // The others may have a round to go, with only the padding of their shares in it.
  if (++stripes_taken_ == store::groups_of(info_.size, kRunBits)) help();
  return run;
}

void Assembly::help() {
  while (next_stretch_ < stretches_) do_round();
}

void Assembly::do_round() {
  const double share = static_cast<double>(next_stretch_) / stretches_;
  const std::uint64_t positions = info_.census.positions;
  budget_.report(
      {info_.spec.name, kInfinite, static_cast<std::uint64_t>(share * positions), positions});

  std::vector<std::string> packed(
      std::min<std::uint64_t>(kRoundStretches * budget_.threads(), stretches_ - next_stretch_));
  parallel_for(packed.size(), budget_.threads(), [&](std::size_t index, unsigned worker) {
    packed[index] = pack_stretch(next_stretch_ + index, worker);
  });
  next_stretch_ += packed.size();

  std::string own;
  for (const std::string& runs : packed) own += runs;
  const std::vector<std::string> all = team_.gather(std::move(own));
  std::vector<store::Parser> members(all.begin(), all.end());
  for (std::size_t turn = 0; !members.empty() && !members[turn].finished();
       turn = (turn + 1) % members.size()) {
    ready_.emplace_back(members[turn].text());
  }
}

std::string Assembly::pack_stretch(std::uint64_t stretch, unsigned worker) {
  const unsigned width = info_.width;
  std::vector<std::uint8_t>& values = values_[worker];
  values.assign(std::min(own_, kStretchRanks) * width, 0);
  const auto write = width == 1 ? write_sets<1> : width == 2 ? write_sets<2> : write_sets<4>;
  journal_.read_stretch(stretch, worker, [&](std::span<const RankSet> sets, Distance distance) {
    budget_.check();
    write(values.data(), sets, distance);
  });

  const store::Slice slice{values, {}, width};
  std::string runs;
  for (std::uint64_t part = 0; part < kStretchRuns; ++part) {
    const std::uint64_t run = (stretch * kStretchRuns + part) * team_.size() + team_.member();
    if (run >= store::groups_of(info_.size, kRunBits)) break;
    const std::size_t size = store::group_size(info_.size, kRunBits, run);
    const store::Slice stripe = slice.part(part << kRunBits, size);
    store::put_text(runs, graded_ ? grades_in(stripe) : store::pack_run(run, stripe));
  }
  return runs;
}

}  // namespace leapslide
