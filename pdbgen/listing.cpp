#include "pdbgen/listing.h"

#include <fmt/compile.h>

#include "cli/console.h"
#include "cli/ordered_output.h"
#include "cli/outlet.h"
#include "puzzle/sweep.h"

namespace leapslide::pdbgen {
namespace {

// A thread that is ahead of the others leaves its text to wait for its turn.
constexpr std::uint64_t kPageBytes = 8 << 20, kWaitingBytes = 16 << 20;

// One thread's text.
class alignas(64) Page {
 public:
  Page(const Listing& listing, const Space& space) : listing_(listing), space_(space) {}

  void add(Rank rank, Distance distance) {
    if (listing_.ranker != nullptr && !listing_.ranker->same_pieces(rank)) return;
    if (rank / 64 != group_) doubled_ = space_.doubled(group_ = rank / 64);
    for (unsigned image = 0; image <= (doubled_ >> rank % 64 & 1); ++image) {
      const std::size_t line = text.size();
      if (listing_.as_json) text += R"({"position":")";
      const std::size_t position = text.size();
      if (!space_.write(rank, image, text)) return text.resize(line);
      if (listing_.model != nullptr) {
        text.replace(position, std::string::npos,
                     writing_of(*listing_.model).restate(text.substr(position)));
      }
      text += ending(distance);
    }
  }

  std::string text;

 private:
  std::string_view ending(Distance distance) {
    if (distance == kInfinite) return listing_.as_json ? "\",\"distance\":null}\n" : ",\n";
    const char* end =
        listing_.as_json
            ? fmt::format_to(ending_.data(), FMT_COMPILE("\",\"distance\":{}}}\n"), distance)
            : fmt::format_to(ending_.data(), FMT_COMPILE(",{}\n"), distance);
    return {ending_.data(), end};
  }

  const Listing& listing_;
  const Space& space_;
  std::uint64_t group_ = ~std::uint64_t{0};
  Word doubled_ = 0;
  std::array<char, 32> ending_{};
};

}  // namespace

void Listing::print(const Space& space, TableReader& table, Budget& budget) const try {
  if (!as_json) cli::print("position,distance\n");
  cli::OrderedOutput output;
  std::vector<Page> pages(budget.threads(), Page(*this, space));
  const RankRange range = ranker != nullptr ? ranker->range() : RankRange{0, space.size()};
  const bool tight = budget.memory_left() < kWaitingBytes + 2 * pages.size() * kPageBytes;
  Sweep{space.spec().name, range, with_unsolvable, /*one_thread=*/tight}.run(
      table, budget, [&](const Sweep::Share& share) {
        Page& page = pages[share.worker];
        try {
          if (with_unsolvable) {
            for (Rank rank = share.range.begin; rank < share.range.end; ++rank) {
              page.add(rank, share.table.at(rank));
            }
          } else {
            share.table.scan(share.range, [&](const TablePart& part) {
              part.for_each([&](Rank rank, Distance distance) { page.add(rank, distance); });
            });
          }
          output.deliver(share.number, page.text);
        } catch (...) {
          output.abandon();
          throw;
        }
      });
} catch (const LimitError& limit) {
  cli::fail_cut_short(limit);
}

}  // namespace leapslide::pdbgen
