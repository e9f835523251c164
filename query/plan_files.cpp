#include "query/plan_files.h"

#include <fstream>

#include "base/message.h"
#include "base/os.h"
#include "cli/console.h"
#include "solver/plans.h"

namespace leapslide::query {
namespace {

// Positions share these files, so that the folder stays small.
constexpr unsigned kPlanFiles = 1024;
constexpr std::size_t kLongestPlan = 100'000;

std::filesystem::path plan_file(const Puzzle& puzzle) {
  return os::user_folder("XDG_CACHE_HOME", ".cache") / "leapslide/plans" /
         std::to_string(fingerprint_of(puzzle) % kPlanFiles);
}

}  // namespace

std::vector<Move> load_plan(const Puzzle& puzzle) {
  std::ifstream file(plan_file(puzzle));
  std::vector<Move> plan;
  for (Move move{}; plan.size() < kLongestPlan && file >> move.from >> move.to;)
    plan.push_back(move);
  return plan;
}

void save_plan(const Puzzle& puzzle, std::span<const Step> solution) {
  if (solution.size() < 2 || solution.size() > kLongestPlan) return;
  Puzzle next = puzzle;
  next.play(solution.front().move);
  const std::filesystem::path path = plan_file(next);
  std::error_code shows_below;
  create_directories(path.parent_path(), shows_below);
  std::ofstream file(path);
  for (const Step& step : solution.subspan(1))
    file << step.move.from << ' ' << step.move.to << '\n';
  if (!file.flush())
    cli::tell(say("cannot write {}, so the next hint may not go on from this one", path.string()));
}

}  // namespace leapslide::query
