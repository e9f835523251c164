#include "query/replay.h"

#include "cli/clock.h"
#include "puzzle/metric.h"
#include "puzzle/model.h"
#include "query/input/solution.h"
#include "query/output/move_words.h"
#include "solver/families.h"

namespace leapslide::query {
namespace {

// JSON may state its metric after the moves, so until it is known they are played in each.
class Replayer final : public SolutionSink {
 public:
  Replayer(const Puzzle& puzzle, bool keep_metric)
      : wording_(wording_of(puzzle)), usual_(puzzle.rules().metric) {
    if (keep_metric || !has_choice_of_metric(puzzle)) {
      replays_.push_back({puzzle.clone(), puzzle.clone()});
      return;
    }
    for (const Metric one : kMetrics)
      replays_.push_back({game_of(puzzle).in_metric(one), game_of(puzzle).in_metric(one)});
  }

  void metric(std::optional<Metric> stated) override {
    if (replays_.size() == 1) return;
    std::erase_if(replays_, [&](const Replay& replay) {
      return replay.start->rules().metric != stated.value_or(usual_);
    });
  }

  void move(const WrittenMove& written) override {
    cli::check_limits();
    for (Replay& replay : replays_) {
      ++replay.length;
      if (replay.foul) continue;
      replay.foul = wording_.play(*replay.position, written);
      if (replay.foul) replay.illegal_move = replay.length;
    }
  }

  Replay finish() { return std::move(replays_.front()); }

 private:
  const MoveWording& wording_;
  Metric usual_;
  std::vector<Replay> replays_;
};

}  // namespace

Replay replay_solution(const Puzzle& puzzle, const std::string& moves, bool keep_metric) {
  Replayer replayer(puzzle, keep_metric);
  read_solution(moves, puzzle, replayer);
  return replayer.finish();
}

}  // namespace leapslide::query
