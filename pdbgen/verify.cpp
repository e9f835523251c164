#include "cli/console.h"
#include "cli/options.h"
#include "cli/text.h"
#include "pdbgen/commands.h"
#include "pdbgen/distances.h"
#include "pdbgen/report.h"
#include "pdbgen/tables.h"
#include "puzzle/table_size.h"
#include "retrograde/proof.h"

namespace leapslide::pdbgen {
namespace {

// A thread's buffers, besides its cache: a run unpacked, directories and zstd's context.
constexpr std::uint64_t kThreadBytes = 2 << 20;

std::uint64_t room_in(const Budget& budget) {
  return budget.memory() - program_share(budget.memory());
}

// The buffers get at most half of the room.
Limits with_threads_that_fit(Limits limits) {
  const Budget given(limits);
  limits.threads = std::clamp<std::uint64_t>(room_in(given) / 2 / kThreadBytes, 1, given.threads());
  return limits;
}

class Verification {
 public:
  explicit Verification(const cli::Arguments& arguments)
      : arguments_(arguments),
        file_(cli::database_path(arguments)),
        budget_(with_threads_that_fit(cli::read_limits(arguments))),
        database_(Database::salvage(file_, budget_)),
        outcomes_(arguments) {}

  // Goes on after a fault, so that the user learns of every table; then throws the first.
  void run() {
    const bool intact = database_.intact(budget_);
    if (!intact && !arguments_.operands().empty()) database_.fail_damaged();  // it may be lost
    for (const std::string& name : select_tables(database_, arguments_, budget_)) check(name);
    if (first_fault_) std::rethrow_exception(first_fault_);
    if (!intact) database_.fail_damaged();
    outcomes_.finish();
  }

 private:
  void check(const std::string& name) {
    budget_.check();
    const std::unique_ptr<Space> space = space_of(name);
    if (!passes(name, [&] { check_stored(name, space.get()); })) return;
    if (!arguments_.has("deep")) return outcomes_.add(name, "sound", say("{}: sound", name));
    if (!space) {
      throw InputError(say("this program does not know table {}; upgrade Leapslide", name));
    }
    // If this fails, the fault is with $TMPDIR and not with the table.
    const Distances distances(database_, *space, budget_.remaining());
    if (!passes(name, [&] { prove(name, *space, distances); })) return;
    outcomes_.add(name, "proved", say("{}: sound, and every distance is proved", name));
  }

  bool passes(const std::string& name, const std::function<void()>& test) try {
    test();
    return true;
  } catch (const DatabaseError&) {
    outcomes_.add(name, "damaged", say("{}: DAMAGED", name));
    if (!first_fault_) first_fault_ = std::current_exception();
    return false;
  }

  // `space` is null if the table's family is unknown.
  void check_stored(const std::string& name, const Space* space) {
    const TableInfo info = database_.info(name);
    if (space && !fits(info, *space)) database_.fail_damaged(name);
    std::optional<Recount> recount;
    if (space && !space->condensed()) recount.emplace(*space, budget_.threads());
    database_.verify(name, budget_.threads(), [&](const TablePart& part, unsigned worker) {
      budget_.report({.table = name, .done = part.rank(0), .total = info.size});
      if (recount) recount->add(part, worker);
    });
    if (recount && recount->census() != info.census) {
      fail_wrong(name, say("the counts of {} do not match its distances", name));
    }
  }

  void prove(const std::string& name, const Space& space, const Distances& distances) {
    if (!distances.agree()) {
      fail_wrong(name, say("{} differs from what generating it again gives", name));
    }
    const std::uint64_t each = room_in(budget_) / budget_.threads();
    const std::uint64_t cache = each - std::min(kThreadBytes, each / 2);
    // An eighth is left for keeping track of the caches.
    const auto table = distances.reader(cache / 8 * 7);
    if (const std::optional<Rank> flaw = find_flaw(space, *table, budget_)) {
      fail_wrong(name, say("{} has a wrong distance at rank {}: {}", name, *flaw,
                           cli::join(space.notations(*flaw), " ")));
    }
  }

  // Its checksums hold, so a build would take the table for sound.
  [[noreturn]] void fail_wrong(const std::string& name, const Message& finding) const {
    cli::tell(finding);
    throw DatabaseError(say(
        "table {} in {} is wrong; drop it with pdbgen remove, then build it again", name, file_));
  }

  const cli::Arguments& arguments_;
  std::filesystem::path file_;
  Budget budget_;
  Database database_;
  Outcomes outcomes_;
  std::exception_ptr first_fault_;
};

}  // namespace

cli::Command verify_command() {
  return {"verify",
          "[TABLE...]",
          say("check every checksum and count"),
          {"pdbgen verify", "pdbgen verify huarong --deep"},
          selection_options() + cli::Options{{"deep", "", say("also prove every distance")}},
          [](const cli::Arguments& arguments) {
            Verification(arguments).run();
            return cli::Exit::kDone;
          }};
}

}  // namespace leapslide::pdbgen
